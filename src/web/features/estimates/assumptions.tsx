import clsx from "clsx";
import { ChevronRight } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Assumption, Estimate } from "../../../model/estimate.ts";
import { roughDollars } from "../../../model/rough.ts";
import { Writes } from "../../ui/read-only.tsx";
import { useView, type View } from "./use-view.ts";

/** An assumption of the group that matters most to each view. */
const FIRST_CONCERN: Record<View, (id: string) => boolean> = {
  cost: (id) => id === "revenue",
  insurance: (id) => id.startsWith("policy."),
  investments: (id) => id.endsWith(".cost"),
};

interface AssumptionsProps {
  estimate: Estimate;
  errors?: Record<string, string>;
  status?: ReactNode;
  onReset?(): void;
  children(assumption: Assumption): ReactNode;
}

/** Every number that the estimate rests on, in groups. It stays in view beside the results. */
export function Assumptions({ estimate, errors = {}, status, onReset, children }: AssumptionsProps) {
  const { assumptions, per_incident, expected_annual_loss } = estimate;
  const [view] = useView();
  const [toggled, setToggled] = useState<Record<string, boolean>>({});
  const leading = assumptions.find(({ id }) => FIRST_CONCERN[view](id))?.group;
  const groups = [...new Set([leading ?? [], assumptions.map(({ group }) => group)].flat())];
  const changed = assumptions.filter(({ overridden }) => overridden).length;

  return (
    <section
      id="assumptions"
      tabIndex={-1}
      aria-label="Assumptions"
      className="card scroll-mt-16 outline-none flex min-w-0 flex-col xl:sticky xl:top-19 xl:max-h-[calc(100dvh-6rem)]"
    >
      <div className="sticky top-14 z-10 rounded-t-lg border-b bg-white px-4 py-3">
        <div className="flex items-center justify-between gap-3">
          <h2 className="text-lg whitespace-nowrap">Assumptions</h2>
          {status}
        </div>
        <p className="mt-0.5 text-xs text-muted tabular-nums">
          Average incident {roughDollars(per_incident.mean)} · {roughDollars(expected_annual_loss)} a year
        </p>
      </div>
      <div key={view} className="divide-y overflow-y-auto">
        {groups.map((name) => {
          const members = assumptions.filter(({ group }) => group === name);
          const isOpen = members.some(({ id }) => id in errors) || (toggled[name] ?? name === leading);
          const overridden = members.filter((each) => each.overridden).length;
          return (
            <div key={name}>
              <button
                type="button"
                aria-expanded={isOpen}
                className="flex w-full items-center gap-2 px-4 py-2.5 text-left font-medium -outline-offset-2 hover:bg-paper"
                onClick={() => setToggled({ ...toggled, [name]: !isOpen })}
              >
                <ChevronRight className={clsx("size-4 shrink-0 text-muted", isOpen && "rotate-90")} />
                <span className="flex-1">{name}</span>
                {overridden > 0 && <span className="text-xs text-accent">{overridden} changed</span>}
              </button>
              {isOpen && (
                <ul className="grid gap-4 px-4 pt-1 pb-4">
                  {members.map((each) => (
                    <li key={each.id}>{children(each)}</li>
                  ))}
                </ul>
              )}
            </div>
          );
        })}
      </div>
      {onReset && changed > 0 && (
        <Writes>
          <button type="button" className="link border-t px-4 py-2.5 text-left -outline-offset-2" onClick={onReset}>
            Reset all ({changed} changed)
          </button>
        </Writes>
      )}
    </section>
  );
}
