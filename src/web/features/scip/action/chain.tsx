import { CornerDownRight } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { findingPath } from "../../../../model/record-paths.ts";
import type { ActionSource, PlanAction } from "../../../../model/scip/action.ts";
import { SOURCE_NAMES } from "../../../../model/scip/terms.ts";
import { RiskBadge, Tag } from "../../../ui/badge.tsx";
import { numbered } from "../../../ui/format.ts";
import { stepPath } from "../../exercises/step-anchor.ts";

type FindingLink = Pick<ActionSource, "finding_id" | "text" | "place" | "deleted" | "fixed" | "risk_level">;

/** Each reason for an action, followed back to the page that it began on. */
export function Chain({ action: { sources, client_id } }: { action: PlanAction }) {
  if (sources.length === 0) return <p className="p-4 text-muted sm:p-5">It was added by hand.</p>;
  return (
    <ul className="divide-y">
      {numbered(sources).map(([index, source]) => (
        <li key={index} className="px-4 py-3 sm:px-5">
          <Source source={source} clientId={client_id} />
        </li>
      ))}
    </ul>
  );
}

function Source({ source, clientId }: { source: ActionSource; clientId: string }) {
  const { kind, text, place, deleted, run_id, report_id } = source;
  const name = SOURCE_NAMES[kind];
  if (kind === "finding") return <Finding name={name} link={source} clientId={clientId} />;
  if (!run_id) {
    const to = report_id ? `/dashboard/reports/${report_id}` : `/ttx/clients/${clientId}?tab=controls`;
    return <Hop name={name} text={text} to={!deleted && to} detail={place} />;
  }

  const { observation_id, decision, step_id, step_title, exercise_id, behind = [] } = source;
  const inReport = !deleted && `/dashboard/runs/${run_id}/report#${observation_id}`;
  // The run keeps its own copy of the step, so the report can still tell of it when the exercise is gone.
  const atStep = exercise_id && step_id ? stepPath(exercise_id, { id: step_id }) : inReport;
  return (
    <Hop name={name} text={text} to={inReport} detail={step_title ? undefined : `In ${place}`}>
      {decision && (
        <Behind>
          <Hop name="The room had decided" text={decision} to={inReport} />
        </Behind>
      )}
      {step_title && (
        <Behind>
          <Hop
            name="At the step"
            text={step_title}
            to={atStep}
            detail={`In ${place.replace(`, at “${step_title}”`, "")}`}
          >
            {numbered(behind).map(([index, link]) => (
              <Behind key={index}>
                <Finding name="Written from the finding" link={link} clientId={clientId} />
              </Behind>
            ))}
          </Hop>
        </Behind>
      )}
    </Hop>
  );
}

function Finding({ name, link, clientId }: { name: string; link: FindingLink; clientId: string }) {
  const { finding_id: id, text, place, deleted, fixed, risk_level } = link;
  const to = id === null ? null : !deleted && findingPath({ id, client_id: clientId });
  const tags = (
    <>
      {fixed && <Tag>Marked fixed</Tag>}
      {risk_level && <RiskBadge level={risk_level} />}
    </>
  );
  return <Hop name={name} text={text} to={to} detail={place} tags={tags} />;
}

interface HopProps {
  name: string;
  text: string;
  /** False once the record is gone, and null if it never was one of the client's. */
  to: string | false | null;
  detail?: string;
  tags?: ReactNode;
  children?: ReactNode;
}

function Hop({ name, text, to, detail, tags, children }: HopProps) {
  const words = (
    <>
      <span className={to ? "link group-hover:underline" : undefined}>{text}</span>{" "}
      {detail && <span className="block text-muted">{detail}</span>}
    </>
  );
  return (
    <div className="min-w-0 flex-1">
      <p className="flex flex-wrap items-center gap-2">
        <span className="eyebrow mr-auto">{name}</span>
        {to === false && <Tag>Source deleted</Tag>}
        {tags}
      </p>
      {to ? (
        <Link to={to} className="group block w-fit py-0.5">
          {words}
        </Link>
      ) : (
        <p className="py-0.5">{words}</p>
      )}
      {children}
    </div>
  );
}

function Behind({ children }: { children: ReactNode }) {
  return (
    <div className="mt-2 flex gap-2">
      <CornerDownRight className="size-4 shrink-0 text-edge" />
      {children}
    </div>
  );
}
