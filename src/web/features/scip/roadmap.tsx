import { CalendarSync, Circle, CircleCheck, CircleDot } from "lucide-react";
import { useState } from "react";
import { Link } from "react-router";
import { dayIn, daysAfter, shortDay } from "../../../model/calendar.ts";
import type { Scip } from "../../../model/scip/scip.ts";
import { budgetCostOf, needsFunding, roadmapOf } from "../../../model/scip/standing.ts";
import { ACTION_STATUS_NAMES } from "../../../model/scip/terms.ts";
import { formatDollars } from "../../../model/text.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog, DialogActions } from "../../ui/dialog.tsx";
import { TextField } from "../../ui/field.tsx";
import { Panel } from "../../ui/panel.tsx";
import { Overdue } from "./overdue.tsx";
import { useActionLink } from "./paths.ts";
import { useDrafting } from "./use-drafting.ts";

const MARKS = { "not-started": Circle, "in-progress": CircleDot, done: CircleCheck };

export function Roadmap({ plan: { client_id, actions, starts_on } }: { plan: Scip }) {
  const [isRestarting, setRestarting] = useState(false);
  const linkTo = useActionLink();
  const startsOn = starts_on ?? dayIn(new Date());
  return (
    <Panel
      title={`Roadmap from ${shortDay(startsOn)}`}
      action={
        <Button writes small variant="quiet" icon={CalendarSync} onClick={() => setRestarting(true)}>
          Restart
        </Button>
      }
    >
      <div className="grid max-lg:divide-y lg:grid-cols-3 lg:divide-x">
        {roadmapOf(actions, startsOn).map(({ name, days, isOpenEnded, actions }) => (
          <section key={name} aria-label={name} className="p-4 sm:p-5">
            <h3 className="font-semibold">{name}</h3>
            <p className="mb-3 text-muted">
              {!isOpenEnded && `To ${shortDay(daysAfter(startsOn, days))} · `}
              {actions.length === 0
                ? "nothing planned"
                : formatDollars(actions.filter(needsFunding).reduce((sum, each) => sum + budgetCostOf(each), 0))}
            </p>
            <ul className="grid gap-2">
              {actions.map((action) => {
                const Mark = MARKS[action.status];
                return (
                  <li key={action.id} className="flex gap-2">
                    <Mark
                      role="img"
                      aria-label={ACTION_STATUS_NAMES[action.status]}
                      className={`mt-0.5 size-4 shrink-0 ${action.status === "not-started" ? "text-edge" : "text-accent"}`}
                    />
                    <span>
                      <Link {...linkTo(action)} className="hover:underline">
                        {action.title}
                      </Link>{" "}
                      {action.is_overdue && <Overdue />}
                    </span>
                  </li>
                );
              })}
            </ul>
          </section>
        ))}
      </div>
      {isRestarting && <RestartDialog clientId={client_id} onClose={() => setRestarting(false)} />}
    </Panel>
  );
}

function RestartDialog({ clientId, onClose }: { clientId: string; onClose(): void }) {
  const [day, setDay] = useState(dayIn(new Date()));
  const drafting = useDrafting(clientId, onClose);
  return (
    <Dialog
      title="Restart the Roadmap"
      description="The plan is drafted again, with its dates counted from this day. Dates that you edited, or that the room agreed, stay."
      onClose={onClose}
    >
      <form
        className="grid gap-4"
        onSubmit={(event) => {
          event.preventDefault();
          drafting.mutate({ starts_on: day });
        }}
      >
        <TextField
          label="First day"
          type="date"
          required
          min="2000-01-01"
          max="2098-12-31"
          value={day}
          onChange={({ target }) => setDay(target.value)}
        />
        <DialogActions onCancel={onClose}>
          <Button type="submit" variant="primary" disabled={drafting.isPending}>
            Restart Roadmap
          </Button>
        </DialogActions>
      </form>
    </Dialog>
  );
}
