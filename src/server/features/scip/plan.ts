import { rangeAround } from "../../../engines/plan/draft.ts";
import { callsForAction, groundsIn } from "../../../engines/plan/grounds.ts";
import { pricedOf } from "../../../engines/plan/outcome.ts";
import { redraft } from "../../../engines/plan/redraft.ts";
import { dayIn } from "../../../model/calendar.ts";
import type { ClientControl } from "../../../model/discovery.ts";
import { LIMITS } from "../../../model/limits.ts";
import type { NewAction } from "../../../model/scip/action.ts";
import type { Budget, Scip } from "../../../model/scip/scip.ts";
import { inRoadmapOrder, isEssential } from "../../../model/scip/standing.ts";
import { now } from "../../platform/database/values.ts";
import { AppError } from "../../platform/errors.ts";
import type { Scope } from "../../platform/http/api.ts";
import type { Platform } from "../../platform/platform.ts";
import { getClient, lockClient } from "../clients/queries.ts";
import { clientKey } from "../discovery/answers.ts";
import { listClientControls } from "../discovery/control-states.ts";
import { lossProfileOf } from "../estimates/loss-profile.ts";
import { createAction, insertAction, presentActions, storedActionsOf } from "./actions.ts";
import { columnsOf, searchTextOf } from "./columns.ts";
import { evidenceOf } from "./evidence.ts";

const planOf = ({ db }: Scope, clientId: string) =>
  db
    .selectFrom("plans")
    .select(["starts_on", "drafted_at", "budget"])
    .where("client_id", "=", clientId)
    .executeTakeFirst();

/** What is added to a running roadmap counts from today, so that it is not born overdue. */
function countingDayOf(plan: { starts_on: string } | undefined): string {
  const today = dayIn(new Date());
  return plan && plan.starts_on > today ? plan.starts_on : today;
}

async function savePlan(
  scope: Scope,
  clientId: string,
  changes: { starts_on?: string; drafted_at?: string; budget?: string | null },
) {
  await scope.db
    .insertInto("plans")
    .values({ ...clientKey(scope, clientId), starts_on: dayIn(new Date()), budget: null, ...changes })
    .onConflict((conflict) => conflict.column("client_id").doUpdateSet(changes))
    .execute();
}

async function figuresFor(
  { renderers }: Platform,
  scope: Scope,
  clientId: string,
  { budget, states }: { budget?: Budget; states?: ClientControl[] } = {},
) {
  const profile = await lossProfileOf(scope, clientId, states);
  const stored = await storedActionsOf(scope, clientId);
  const actions = stored.filter(({ is_dismissed }) => !is_dismissed).map(pricedOf);
  return { stored, ...(await renderers.planFigures({ profile, actions, budget })) };
}

export async function getScip(
  platform: Platform,
  scope: Scope,
  clientId: string,
  known?: ClientControl[],
): Promise<Scip> {
  const { name } = await getClient(scope, clientId);
  const states = known ?? (await listClientControls(scope.db, clientKey(scope, clientId)));
  const { stored, outcome, prices } = await figuresFor(platform, scope, clientId, { states });
  const [plan, evidence] = [await planOf(scope, clientId), await evidenceOf(scope, clientId, states)];
  const pending = redraft(stored, evidence, { ...evidence, prices, startsOn: countingDayOf(plan) });
  const dismissed = stored.filter((each) => each.is_dismissed && each.status !== "done" && isEssential(each));
  const calledFor = new Set(dismissed.length > 0 ? groundsIn(evidence).map(({ key }) => key) : []);
  return {
    ...{ client_id: clientId, client_name: name, starts_on: null, drafted_at: null, budget: null, ...plan, outcome },
    actions: inRoadmapOrder(
      await presentActions(
        scope,
        stored.filter(({ is_dismissed }) => !is_dismissed),
      ),
    ),
    is_stale: Object.values(pending).some((list) => list.length > 0),
    dismissed_essentials: dismissed
      .filter((each) => calledFor.has(each.draft_key ?? each.control ?? ""))
      .map(({ title }) => title),
    is_budget_old: evidence.runs.some(({ held_on }) => plan?.budget && held_on > dayIn(plan.budget.agreed_at)),
    untagged_findings: evidence.findings.filter(
      (each) => !each.fixed && each.risk_level !== "info" && !callsForAction(each),
    ).length,
  };
}

/** Drafts the plan, or brings it up to date. With `starts_on` its roadmap starts again, and unedited dates follow. */
export async function draftScip(
  platform: Platform,
  outer: Scope,
  clientId: string,
  { starts_on }: { starts_on?: string },
) {
  const { prices } = await figuresFor(platform, outer, clientId);
  await outer.db.transaction().execute(async (db) => {
    const scope = { ...outer, db };
    await lockClient(scope, clientId);
    const startsOn = starts_on ?? countingDayOf(await planOf(scope, clientId));
    const [stored, evidence] = [await storedActionsOf(scope, clientId), await evidenceOf(scope, clientId)];
    const { added, changed, removed } = redraft(stored, evidence, {
      ...evidence,
      prices,
      startsOn,
      isRestart: starts_on !== undefined,
    });
    if (stored.length + added.length - removed.length > LIMITS.planActions)
      throw new AppError(
        "conflict",
        `A plan can hold at most ${LIMITS.planActions} actions, and this one would have more.`,
      );

    for (const draft of added) await insertAction(scope, clientId, draft);
    for (const action of stored) {
      const changes = changed.find(({ id }) => id === action.id)?.changes;
      if (!changes) continue;
      const columns = {
        ...columnsOf(changes),
        search_text: searchTextOf({ ...action, ...changes }),
        updated_at: now(),
      };
      await db.updateTable("actions").set(columns).where("id", "=", action.id).execute();
    }
    if (removed.length > 0) await db.deleteFrom("actions").where("id", "in", removed).execute();
    await savePlan(scope, clientId, { ...(starts_on && { starts_on }), drafted_at: now() });
  });
  return getScip(platform, outer, clientId);
}

/** An action for a control starts at that control's price, or a budget would take it for free. */
export async function addAction(platform: Platform, scope: Scope, input: NewAction) {
  if (input.cost || !input.control) return createAction(scope, input);
  const { prices } = await figuresFor(platform, scope, input.client_id);
  return createAction(scope, { ...input, cost: rangeAround(prices[input.control]) });
}

/** Records the budget, and defers what it does not fund. Null funds everything again. */
export async function agreeBudget(platform: Platform, outer: Scope, clientId: string, budget: Budget | null) {
  const deferred = budget ? (await figuresFor(platform, outer, clientId, { budget })).deferred : [];
  await outer.db.transaction().execute(async (db) => {
    const scope = { ...outer, db };
    await lockClient(scope, clientId);
    const actions = db.updateTable("actions").where("client_id", "=", clientId);
    await actions.set({ is_deferred: false }).execute();
    if (deferred.length > 0) await actions.set({ is_deferred: true }).where("id", "in", deferred).execute();
    await savePlan(scope, clientId, { budget: budget && JSON.stringify({ ...budget, agreed_at: now() }) });
  });
  return getScip(platform, outer, clientId);
}
