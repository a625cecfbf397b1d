import { afterActionOf } from "../../../engines/after-action/after-action.ts";
import { replay } from "../../../engines/run/apply.ts";
import type { RunState } from "../../../engines/run/state.ts";
import type { AfterAction, EarlierRun } from "../../../model/after-action.ts";
import { standingOf } from "../../../model/scip/standing.ts";
import { AppError, notFound } from "../../platform/errors.ts";
import type { Scope } from "../../platform/http/api.ts";
import { eventsAfter } from "../runs/store.ts";

function runsOf({ db, workspaceId }: Scope) {
  return db
    .selectFrom("runs")
    .leftJoin("clients", "clients.id", "runs.client_id")
    .leftJoin("user", "user.id", "runs.created_by")
    .where((eb) => eb.and({ "runs.workspace_id": workspaceId, is_rehearsal: false }))
    .select(["runs.id", "exercise_id", "client_id", "clients.name as client_name", "runs.created_at", "finished_at"])
    .select(["script", "cost_basis", "user.name as opened_by"]);
}

/** The earliest first. */
const finishedRunsOf = (scope: Scope) =>
  runsOf(scope).where("finished_at", "is not", null).orderBy("held_at").orderBy("runs.created_at");

type Row = Awaited<ReturnType<ReturnType<typeof runsOf>["executeTakeFirstOrThrow"]>>;

const stateOf = async ({ db }: Scope, { id, script }: Row) => replay(script.steps, await eventsAfter(db, id, 0));

function reportOf(run: Row, state: RunState, previous: EarlierRun | null = null): AfterAction {
  const { script, cost_basis: costBasis, opened_by } = run;
  return afterActionOf({ script, costBasis, state, isRehearsal: false }, { run, previous, openedBy: opened_by ?? "" });
}

const recordOf = async (scope: Scope, run: Row, previous?: EarlierRun | null) =>
  reportOf(run, await stateOf(scope, run), previous);

/** Of each exercise that a client has finished, the earliest first, and without comparisons. */
export async function recordsOf(scope: Scope, clientId: string): Promise<AfterAction[]> {
  const records: AfterAction[] = [];
  for (const run of await finishedRunsOf(scope).where("client_id", "=", clientId).execute())
    records.push(await recordOf(scope, run));
  return records;
}

export async function latestRunId(scope: Scope, of: { client_id: string } | { exercise_id: string }) {
  const runs = finishedRunsOf(scope).where((eb) => eb.and(of));
  return (await runs.clearSelect().select("runs.id").execute()).at(-1)?.id ?? null;
}

/** A run as the next one looks back on it. */
async function inHindsight(scope: Scope, earlier: AfterAction): Promise<EarlierRun> {
  const { run_id, title, held_on, objectives, gaps, exposure } = earlier;
  const actions = await scope.db
    .selectFrom("actions")
    .select(["sources", "status", "decision", "is_deferred"])
    .where((eb) => eb.and({ client_id: earlier.client_id ?? "", is_dismissed: false }))
    .execute();
  function progressOn(gapId: string): string {
    const action = actions.find(({ sources }) => sources.some(({ observation_id }) => observation_id === gapId));
    return action ? standingOf(action) : "Not in the plan";
  }
  return {
    ...{ run_id, title, held_on, exposure },
    objectives: objectives.map(({ text, rating }) => ({ text, rating })),
    gaps: gaps.map((gap) => ({ id: gap.id, text: gap.text, progress: progressOn(gap.id) })),
  };
}

async function runBefore(scope: Scope, { id, client_id }: Row): Promise<EarlierRun | null> {
  const runs = client_id ? await finishedRunsOf(scope).where("client_id", "=", client_id).execute() : [];
  const earlier = runs[runs.findIndex((run) => run.id === id) - 1];
  return earlier ? inHindsight(scope, await recordOf(scope, earlier)) : null;
}

export async function lastRunOf(scope: Scope, clientId: string) {
  const run = (await finishedRunsOf(scope).where("client_id", "=", clientId).execute()).at(-1);
  if (!run) return undefined;
  const report = await recordOf(scope, run);
  return { script: run.script, attendance: report.attendance, record: await inHindsight(scope, report) };
}

export async function getAfterAction(scope: Scope, runId: string): Promise<AfterAction> {
  const run = await runsOf(scope)
    .where("runs.id", "=", runId)
    .executeTakeFirstOrThrow(() => notFound("Run"));
  if (!run.finished_at) throw new AppError("conflict", "This run has not finished, so it has no report yet.");
  return recordOf(scope, run, await runBefore(scope, run));
}

/**
 * An exercise's `ai_summary` is the summary of its latest run. It is no edit, so the version stays.
 * `changed` is a run whose state is at hand, which spares a replay at each edit of its report.
 */
export async function mirrorSummary(
  scope: Scope,
  exercise_id: string,
  changed?: { id: string; state: RunState },
): Promise<void> {
  const id = await latestRunId(scope, { exercise_id });
  const run = id ? await runsOf(scope).where("runs.id", "=", id).executeTakeFirst() : undefined;
  const ai_summary = run
    ? reportOf(run, changed?.id === run.id ? changed.state : await stateOf(scope, run)).summary
    : null;
  await scope.db.updateTable("exercises").set({ ai_summary }).where("id", "=", exercise_id).execute();
}
