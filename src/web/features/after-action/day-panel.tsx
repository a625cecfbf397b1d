import type { AfterAction } from "../../../model/after-action.ts";
import { dayIn } from "../../../model/calendar.ts";
import { LIMITS } from "../../../model/limits.ts";
import { Detail } from "../../ui/detail.tsx";
import { formatDateAndTime } from "../../ui/format.ts";
import { Panel } from "../../ui/panel.tsx";
import { LiveField } from "../runs/console/live-field.tsx";
import { useConsole } from "../runs/console/use-console.ts";

export function DayPanel({ report }: { report: AfterAction }) {
  const { view, send } = useConsole();
  const { paper } = view;
  return (
    <Panel title="The Day">
      <div className="grid grid-cols-2 gap-4 p-4">
        {paper ? (
          <LiveField
            label="Held On"
            max={dayIn(new Date())}
            type="date"
            value={paper.held_on}
            onSave={(held_on) => send({ ...paper, type: "paper", held_on })}
          />
        ) : (
          <dl>
            <Detail name="Started">
              {report.started_at && formatDateAndTime(report.started_at, report.time_zone ?? undefined)}
            </Detail>
          </dl>
        )}
        <LiveField
          label="Minutes"
          type="number"
          min={1}
          value={`${(paper ?? report).minutes ?? ""}`}
          onSave={(text) => {
            const minutes = text ? Number(text) : null;
            send(paper ? { ...paper, type: "paper", minutes } : { type: "sign_off", minutes });
          }}
        />
        <LiveField
          label="Facilitator"
          maxLength={LIMITS.nameLength}
          value={report.facilitator}
          onSave={(facilitator) => send({ type: "sign_off", facilitator })}
        />
        <LiveField
          label="Next Test Due"
          type="date"
          value={report.next_test_on}
          onSave={(day) => send({ type: "sign_off", next_test_on: day || null })}
        />
      </div>
    </Panel>
  );
}
