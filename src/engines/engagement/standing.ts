import { dayIn, shortDay } from "../../model/calendar.ts";
import type { Client } from "../../model/client.ts";
import type { DeliverableKind } from "../../model/deliverable.ts";
import type { Standing } from "../../model/engagement.ts";
import { listWords, plural } from "../../model/text.ts";

export interface WorkSoFar {
  client: Pick<Client, "id" | "revenue" | "employees" | "document_count" | "finding_count">;
  answers: number;
  unreadDocuments: number;
  /** The last exercise that was held. One that was marked completed by hand has no run. */
  held: { on: string; at: string; exercise_id: string | null; run_id: string | null; next_test_on: string } | null;
  /** One that was begun since, and is still to be held. */
  coming: { id: string; has_steps: boolean; scheduled_on: string | null; open_run_id: string | null } | null;
  actions: { total: number; open: number; overdue: number };
  /** When each kind of document was last issued. */
  issued: Partial<Record<DeliverableKind, string>>;
}

type Step = Standing["steps"][number] & { next: string };
type Tab = (name: string) => string;

const issuedOn = (at: string) => `Issued ${shortDay(dayIn(at))}`;

function requirements({ client, answers }: WorkSoFar, tab: Tab): Step {
  const hasProfile = client.revenue !== null || client.employees !== null;
  const gathered = [
    hasProfile && "a profile",
    answers && plural(answers, "answer"),
    client.document_count && plural(client.document_count, "document"),
  ].filter((each) => typeof each === "string");
  const isBare = answers + client.document_count + client.finding_count === 0;
  return {
    name: "Requirements",
    is_done: hasProfile && !isBare,
    detail:
      gathered.length > 0
        ? `Has ${listWords(gathered)}${isBare ? "; no answers or documents yet" : ""}`
        : "Nothing gathered yet",
    ...(hasProfile
      ? { next: "Go Through the Questionnaire", path: tab("questionnaire") }
      : { next: "Fill In the Profile", path: tab("profile") }),
  };
}

function discovery({ client, unreadDocuments, issued }: WorkSoFar, tab: Tab): Step {
  const found = client.finding_count > 0 ? plural(client.finding_count, "finding") : "No findings yet";
  return {
    name: "Discovery document",
    is_done: Boolean(issued.discovery),
    detail: issued.discovery ? issuedOn(issued.discovery) : `${found}; not issued`,
    ...(unreadDocuments > 0 && !issued.discovery
      ? { next: `Analyze ${plural(unreadDocuments, "Document")}`, path: tab("projects") }
      : { next: "Issue the Discovery Document", path: tab("reports") }),
  };
}

function exercise({ client, held, coming }: WorkSoFar): Step {
  const step = { name: "Tabletop exercise", is_done: Boolean(held) && !coming, next: "Design the Exercise" };
  if (coming?.open_run_id)
    return {
      ...step,
      detail: "A run is open",
      next: "Return to the Run",
      path: `/dashboard/runs/${coming.open_run_id}`,
    };
  if (coming) {
    const { id, has_steps, scheduled_on } = coming;
    return {
      ...step,
      detail: scheduled_on ? `Scheduled for ${shortDay(scheduled_on)}` : "Drafted, with no date",
      next: !has_steps
        ? "Finish Writing the Exercise"
        : scheduled_on
          ? "Run the Exercise"
          : "Schedule or Run the Exercise",
      path: `/dashboard/exercises/${id}`,
    };
  }
  if (!held) return { ...step, detail: "None yet", path: `/ttx/client/${client.id}/design` };
  const path = held.run_id ? `/dashboard/runs/${held.run_id}/report` : `/dashboard/exercises/${held.exercise_id}`;
  return { ...step, detail: `Held ${shortDay(held.on)}`, path };
}

function plan({ actions, issued, held, coming }: WorkSoFar, tab: Tab): Step {
  // Last year's plan does not deliver this year's exercise.
  const delivered = issued.scip && issued.scip >= (held?.at ?? "") && !(coming && held) ? issued.scip : null;
  const work = `${plural(actions.open, "action")} to do${actions.overdue ? `, ${actions.overdue} overdue` : ""}`;
  return {
    name: "Improvement plan",
    is_done: Boolean(delivered),
    detail: actions.total === 0 ? "Not drafted" : delivered ? `${issuedOn(delivered)}; ${work}` : work,
    next: actions.total === 0 ? "Draft the Plan" : "Review and Issue the Plan",
    path: tab("scip"),
  };
}

/** Where an engagement stands in the firm's four steps. One that was passed over is not asked for again. */
export function standingOf(work: WorkSoFar): Standing {
  const tab = (name: string) => `/ttx/clients/${work.client.id}?tab=${name}`;
  const steps = [requirements, discovery, exercise, plan].map((step) => step(work, tab));
  const place = work.coming ? 2 : steps.findLastIndex(({ is_done }) => is_done) + 1;
  const current = steps[place];
  return {
    steps: steps.map(({ next: _, ...step }) => step),
    current: current ? place : null,
    next: current ? { label: current.next, path: current.path } : { label: "Start the Follow-up Exercise", path: null },
    next_test_on: work.held?.next_test_on ?? null,
    can_follow_up: !work.coming && (Boolean(work.held?.run_id) || work.actions.open > 0),
  };
}
