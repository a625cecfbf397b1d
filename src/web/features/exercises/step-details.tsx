import type { ReactNode } from "react";
import { Link } from "react-router";
import { NOT_LEGAL_ADVICE } from "../../../content/obligations.ts";
import { TECHNIQUES, type TechniqueId } from "../../../content/scenarios/techniques.ts";
import type { Exercise } from "../../../model/exercise.ts";
import type { Seated } from "../../../model/exercise-role.ts";
import type { Step } from "../../../model/exercise-step.ts";
import { findingPath } from "../../../model/record-paths.ts";
import { stepAfter, stepsAfter } from "../../../model/step-paths.ts";
import { askedOf, effectOf } from "../../../model/step-wording.ts";
import { firstMinuteOf, storyClock } from "../../../model/story-time.ts";
import { capitalize, joinedByDots, lettered } from "../../../model/text.ts";
import { numbered } from "../../ui/format.ts";

function Part({ title, items }: { title: string; items: ReactNode[] }) {
  const shown = items.filter(Boolean);
  if (shown.length === 0) return null;
  return (
    <div>
      <p className="eyebrow mb-1">{title}</p>
      <ul className={shown.length > 1 ? "grid list-disc gap-1 pl-4 marker:text-edge" : undefined}>
        {numbered(shown).map(([index, item]) => (
          <li key={index} className="whitespace-pre-line">
            {item}
          </li>
        ))}
      </ul>
    </div>
  );
}

function Entry({ lead, aside, children }: { lead?: string; aside?: string; children: ReactNode }) {
  return (
    <>
      {lead && <span className="font-medium">{lead} </span>}
      {children}
      {aside && <span className="block text-xs text-muted">{aside}</span>}
    </>
  );
}

interface StepDetailsProps {
  step: Step;
  content: Pick<Exercise, "steps" | "objectives" | "findings" | "client_id"> & { participants: Seated[] };
  /** In a new tab, so that following one does not leave a live run. */
  linksOpenApart?: boolean;
  /** Takes the place of the list of options. */
  children?: ReactNode;
}

/** All that a step holds beyond its description. */
export function StepDetails({ step, content, linksOpenApart, children }: StepDetailsProps) {
  const { steps, participants, objectives, findings, client_id } = content;
  const isBranching = stepsAfter(steps, step).length > 1;
  const clock = (minute: number) => storyClock(minute, firstMinuteOf(steps));

  const questions = numbered(step.questions).map(([index, { role, text }]) => (
    <Entry key={index} lead={`${askedOf(role, participants)}:`}>
      {text}
    </Entry>
  ));
  const options = step.options.map((option, index) => {
    const next = isBranching && stepAfter(steps, step, option);
    return (
      <Entry
        key={option.id}
        lead={`${lettered(option.label, index)}.`}
        aside={`${capitalize(effectOf(option))}.${next ? ` Leads to step ${next.order}.` : ""}`}
      >
        {option.consequence}
      </Entry>
    );
  });
  const quotes = step.plan_quotes.map(({ quote, source }) => (
    <Entry key={quote} lead="Their own plan says:" aside={source}>
      “{quote}”
    </Entry>
  ));
  const deadlines = step.deadlines.map(({ rule, duty, citation, due_minute, assumed }) => {
    const due = due_minute !== null && `From here: ${clock(due_minute)}`;
    const aside = [due, citation, assumed && "Assumed from the industry, since the profile names no regulation"];
    return (
      <Entry key={rule} lead={`${rule}:`} aside={joinedByDots(...aside)}>
        {duty}
      </Entry>
    );
  });
  const linked = findings
    .filter(({ id }) => step.finding_ids.includes(id))
    .map(({ id, title, sourceFindingId, sourceDeleted, sourceProjectId }) =>
      client_id && sourceFindingId && !sourceDeleted ? (
        <Link
          key={id}
          className="link"
          target={linksOpenApart ? "_blank" : undefined}
          to={findingPath({ id, client_id, project_id: sourceProjectId })}
        >
          {title}
        </Link>
      ) : (
        title
      ),
    );
  const techniques = step.attack.map((id) => `ATT&CK ${id} ${TECHNIQUES[id as TechniqueId] ?? ""}`.trim());

  return (
    <div className="grid gap-3 pt-1 leading-relaxed">
      <Part title="Technical detail" items={[step.inject?.detail]} />
      <Part title="Ask" items={questions} />
      {children || <Part title="Options" items={options} />}
      <section
        aria-label={`For the facilitator: ${step.title}`}
        className="grid gap-3 rounded-md bg-paper p-3 empty:hidden"
      >
        <Part title="A good answer (for you alone)" items={[...step.good_answer, ...quotes]} />
        <Part title="If the room is quiet" items={[step.follow_up]} />
        <Part title={`Deadlines. ${NOT_LEGAL_ADVICE}`} items={deadlines} />
        <Part title="Private notes" items={[step.notes]} />
        <Part title="Findings" items={linked} />
        <Part title="Tests" items={objectives.map(({ id, text }) => step.objective_ids.includes(id) && text)} />
        <Part title="References" items={[[...step.csf.map((id) => `NIST CSF ${id}`), ...techniques].join(" · ")]} />
      </section>
    </div>
  );
}
