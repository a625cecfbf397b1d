import { Link } from "react-router";
import { CONTROLS } from "../../../../content/controls/catalogue.ts";
import { DUTIES_NOTE } from "../../../../content/plan/duties.ts";
import { prerequisitesOf } from "../../../../engines/plan/budget.ts";
import type { PlanAction } from "../../../../model/scip/action.ts";
import type { Scip } from "../../../../model/scip/scip.ts";
import { isFromExercise, needsFunding } from "../../../../model/scip/standing.ts";
import { Detail } from "../../../ui/detail.tsx";
import { Panel } from "../../../ui/panel.tsx";
import { Figures } from "../../estimates/figures.tsx";
import { useActionLink } from "../paths.ts";
import { costText, removedText } from "../wording.ts";
import { Chain } from "./chain.tsx";

function worthText(action: PlanAction, removesLoss: boolean): string {
  if (action.is_dismissed) return "It is out of the plan, and drafting again does not bring it back.";
  if (!action.control) return "It belongs to no control, so the loss model cannot say what it removes.";
  if (action.control === "insurance")
    return "Insurance changes who pays for a loss, and these figures count the whole loss.";
  const control = `“${CONTROLS[action.control].name}”`;
  if (!removesLoss)
    return `The estimate gains nothing more from ${control}.${isFromExercise(action) && action.status !== "done" ? " If the exercise showed that it is not in place, set its state under Controls." : ""}`;
  if (action.decision !== "mitigate")
    return `That loss stays in the plan’s figures, since ${control} is not to be put in place.`;
  return `That is what ${control} removes alone. Beside other actions it removes less.`;
}

/** Why the action is in the plan: what it removes, what demands it, and where it came from. */
export function ActionCase({ action, plan }: { action: PlanAction; plan: Scip }) {
  const linkTo = useActionLink();
  const removed = plan.outcome.removed[action.id];
  const earlier = prerequisitesOf(action, plan.actions.filter(needsFunding));
  return (
    <section
      aria-label="The case for it"
      className="grid h-full grid-cols-1 content-start gap-4 p-4 sm:p-6 lg:overflow-y-auto"
    >
      <div className="card @container">
        <Figures
          figures={[
            { name: action.is_deferred ? "Cost, not funded" : "First year’s cost", value: costText(action) },
            { name: "Removes from an average year", value: removedText(removed?.expected) },
            { name: "Removes from a severe year", value: removedText(removed?.severe) },
          ]}
        >
          {worthText(action, Boolean(removed?.expected))}
        </Figures>
        {earlier.length + action.duties.length > 0 && (
          <dl className="grid gap-3 border-t p-4 sm:p-5">
            {earlier.length > 0 && (
              <Detail name="Comes after">
                {earlier.map((each) => (
                  <Link key={each.id} {...linkTo(each)} className="link block w-fit py-0.5">
                    {each.title}
                  </Link>
                ))}
              </Detail>
            )}
            {action.duties.length > 0 && (
              <Detail name="Called for by">
                {action.duties.map(({ rule, citation }) => (
                  <p key={rule}>
                    {rule}: {citation}
                  </p>
                ))}
                <p className="mt-1 text-xs text-muted">{DUTIES_NOTE}</p>
              </Detail>
            )}
          </dl>
        )}
      </div>
      <Panel title="Where It Comes From">
        <Chain action={action} />
      </Panel>
    </section>
  );
}
