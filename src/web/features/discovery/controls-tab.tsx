import { useQuery } from "@tanstack/react-query";
import clsx from "clsx";
import { AREAS } from "../../../content/controls/catalogue.ts";
import { type ClientControl, CONTROL_STATE_NAMES } from "../../../model/discovery.ts";
import { keysOf } from "../../../model/keys.ts";
import { Button } from "../../ui/button.tsx";
import { NoMatches } from "../../ui/empty-state.tsx";
import { Loaded } from "../../ui/loading.tsx";
import { Notice } from "../../ui/notice.tsx";
import { Panel } from "../../ui/panel.tsx";
import { useUrlState } from "../../ui/use-url-state.ts";
import { ControlRow, StateDot } from "./control-row.tsx";
import { clientControlsQuery } from "./queries.ts";

const STATES = keysOf(CONTROL_STATE_NAMES);

export function ControlsTab({ clientId }: { clientId: string }) {
  const query = useQuery(clientControlsQuery(clientId));
  return <Loaded query={query}>{({ items }) => <Controls clientId={clientId} controls={items} />}</Loaded>;
}

function Controls({ clientId, controls }: { clientId: string; controls: ClientControl[] }) {
  const url = useUrlState();
  const wanted = url.oneOf("state", STATES);
  const shown = controls.filter(({ state }) => !wanted || state === wanted);
  const groups = [
    { name: "To Settle", members: shown.filter(({ conflict }) => conflict) },
    ...AREAS.map(({ name, ids }) => ({
      name,
      members: shown.filter(({ id, conflict }) => !conflict && ids.includes(id)),
    })),
  ].filter(({ members }) => members.length > 0);

  return (
    <div className="grid gap-5">
      <div className="grid grid-cols-2 gap-3 sm:grid-cols-4">
        {STATES.map((state) => (
          <button
            key={state}
            type="button"
            aria-pressed={state === wanted}
            className={clsx(
              "card flex items-center gap-2 px-4 py-3 text-left",
              state === wanted ? "border-ink" : "hover:border-edge",
            )}
            onClick={() => url.set({ state: state === wanted ? undefined : state })}
          >
            <StateDot state={state} />
            <span className="flex-1 font-medium text-muted">{CONTROL_STATE_NAMES[state]}</span>
            <span className="font-serif text-2xl font-semibold tabular-nums">
              {controls.filter((each) => each.state === state).length}
            </span>
          </button>
        ))}
      </div>
      {controls.every(({ state }) => state === "unknown") && (
        <Notice>
          <div className="flex flex-wrap items-center justify-between gap-3">
            Nothing is known yet. Muster proposes each state from the client’s answers and findings.
            <Button small onClick={() => url.set({ tab: "questionnaire" })}>
              Go to Questionnaire
            </Button>
          </div>
        </Notice>
      )}
      {groups.length === 0 && <NoMatches noun="controls" onClear={() => url.set({ state: undefined })} />}
      {groups.map(({ name, members }) => (
        <Panel key={name} title={name}>
          <ul className="divide-y">
            {members.map((control) => (
              <ControlRow key={control.id} clientId={clientId} control={control} />
            ))}
          </ul>
        </Panel>
      ))}
    </div>
  );
}
