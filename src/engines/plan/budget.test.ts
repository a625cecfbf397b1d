import fc from "fast-check";
import { expect, test } from "vitest";
import { CONTROLS } from "../../content/controls/catalogue.ts";
import { CONTROL_IDS } from "../../model/control-ids.ts";
import { GOALS } from "../../model/scip/terms.ts";
import { estimateLoss } from "../loss/estimate.ts";
import { outcomeWith } from "../loss/investments.ts";
import { simulate } from "../loss/simulation.ts";
import { anyProfile, everyControl, holds } from "../loss/testing/profiles.ts";
import { chooseActions } from "./budget.ts";
import { gaugeFor } from "./gauge.ts";
import { outcomeOf } from "./outcome.ts";
import { bestWithin } from "./search.ts";

const CLINIC = {
  industry: "Healthcare",
  revenue: 2e7,
  employees: 120,
  controls: everyControl("missing"),
  years: 20_000,
};
const clinic = simulate(CLINIC);

const action = (control, cost, fields = {}) => ({
  ...{ id: control, control, cost: { low: cost, high: cost } },
  ...{ status: "not-started", decision: "mitigate", is_deferred: false, duties: [], priority: "medium", ...fields },
});

function funded(actions, amount, fields = {}, simulation = clinic) {
  const { deferred } = chooseActions(simulation, actions, {
    amount,
    goal: "expected",
    include: [],
    exclude: [],
    ...fields,
  });
  return actions.filter(({ id }) => !deferred.includes(id));
}
const idsOf = (actions) => actions.map(({ id }) => id);
const costOf = (actions) => actions.reduce((sum, { cost }) => sum + cost.low, 0);
const subsetsOf = (items) => items.reduce((sets, item) => sets.flatMap((set) => [set, [...set, item]]), [[]]);

function removedBy(simulation, controls, goal) {
  const { removed } = outcomeWith(simulation, controls);
  return goal === "expected" ? removed.expected_loss_removed : removed.severe_year_removed;
}

test("the choice removes as much as the best of every affordable set", () => {
  // These need each other in chains, so that most cases have prerequisites.
  const related = [
    "mfa",
    "remote-access",
    "account-reviews",
    "vendor-access",
    "least-privilege",
    "inventory",
    "patching",
    "backups",
    "continuity-plan",
    "response-plan",
    "breach-notification",
  ];
  const anyActions = fc
    .uniqueArray(fc.tuple(fc.constantFrom(...related), fc.nat(20)), {
      selector: ([id]) => id,
      minLength: 4,
      maxLength: 8,
    })
    .map((pairs) => pairs.map(([control, cost]) => action(control, cost * 500)));
  const anyClient = fc.oneof(fc.constant({ ...CLINIC, years: 5_000 }), anyProfile);

  holds(60, anyClient, anyActions, fc.nat(100), fc.constantFrom(...GOALS), (profile, actions, percent, goal) => {
    const [simulation, amount] = [simulate(profile), Math.round((costOf(actions) * percent) / 100)];
    const isAllowed = (set) =>
      costOf(set) <= amount &&
      set.every(({ control }) =>
        CONTROLS[control].prerequisites.every((need) => idsOf(set).includes(need) || !idsOf(actions).includes(need)),
      );
    const most = Math.max(
      ...subsetsOf(actions)
        .filter(isAllowed)
        .map((set) => removedBy(simulation, idsOf(set), goal)),
    );

    const chosen = funded(actions, amount, { goal }, simulation);

    expect(isAllowed(chosen)).toBe(true);
    expect(removedBy(simulation, idsOf(chosen), goal)).toBe(most);
  });
});

test("the gauge gives the estimate's own figures", () => {
  const anyClient = fc.oneof(fc.constant(CLINIC), anyProfile);
  holds(40, anyClient, fc.subarray([...CONTROL_IDS]), fc.constantFrom(...GOALS), (profile, controls, goal) => {
    const simulation = simulate(profile);
    const gauge = gaugeFor(goal, simulation, [...CONTROL_IDS]);

    expect(Math.abs(gauge([]) - gauge(controls) - removedBy(simulation, controls, goal))).toBeLessThanOrEqual(1);
  });
});

test("two overlapping fixes are not both bought when a third removes more beside one", () => {
  const covers = [
    ["a", "b", "c"],
    ["a", "b", "c"],
    ["d", "e"],
  ];
  const lossWith = (chosen) => 5 - new Set(chosen.flatMap((index) => covers[index])).size;

  const { chosen } = bestWithin(
    2,
    covers.map(() => ({ cost: 1, needs: [] })),
    lossWith,
  );

  expect(lossWith(chosen)).toBe(0);
});

test("a search that is cut short says so, and still keeps to the budget", () => {
  const candidates = Array.from({ length: 30 }, (_, index) => ({ cost: 10 + index, needs: [] }));
  const lossWith = (chosen) => 1_000 - chosen.reduce((sum, index) => sum + 11 + index, 0);

  const { chosen, isExact } = bestWithin(300, candidates, lossWith, 50);

  expect(isExact).toBe(false);
  expect(chosen.reduce((sum, index) => sum + candidates[index].cost, 0)).toBeLessThanOrEqual(300);
});

test("an included action is funded with its prerequisite, even past the budget", () => {
  const actions = [action("mfa", 900), action("remote-access", 900), action("backups", 100)];

  expect(idsOf(funded(actions, 1_000, { include: ["remote-access"] }))).toEqual(["mfa", "remote-access"]);
});

test("an excluded prerequisite holds back what needs it, and an accepted one does not", () => {
  const remote = action("remote-access", 100);

  expect(funded([action("mfa", 100), remote], 1_000, { exclude: ["mfa"] })).toEqual([]);
  expect(funded([action("mfa", 5_000, { decision: "accept" }), remote], 100)).toContain(remote);
});

test("money is not spent on what removes nothing, and what is free is taken", () => {
  const actions = [
    action("insurance", 100, { decision: "transfer" }),
    action(null, 100, { id: "costly" }),
    action(null, 0, { id: "free" }),
  ];

  expect(idsOf(funded(actions, 1_000))).toEqual(["free"]);
});

test("the outcome starts from the estimate, and counts only what is mitigated and funded or done", () => {
  const estimate = estimateLoss(CLINIC);
  const actions = [
    action("mfa", 1_000),
    action("backups", 2_000, { status: "done" }),
    action("training", 4_000, { is_deferred: true }),
    action("patching", 8_000, { decision: "accept" }),
    action("monitoring", 16_000, { decision: "transfer" }),
  ];

  const { cost, before, after, removed } = outcomeOf(clinic, actions);

  expect(cost).toBe(1_000);
  expect(estimate).toMatchObject(before);
  expect(before.expected_annual_loss - after.expected_annual_loss).toBe(
    removedBy(clinic, ["mfa", "backups"], "expected"),
  );
  expect(removed.mfa.expected).toBe(
    estimate.investments.find(({ control }) => control === "mfa").expected_loss_removed,
  );
});

test("money that is left over goes to what is critical, and then to a legal duty", () => {
  const actions = [
    action("mfa", 500),
    action(null, 300, { id: "duty", duties: [{ rule: "A law", citation: "1" }] }),
    action(null, 400, { id: "critical", priority: "critical" }),
  ];

  expect(idsOf(funded(actions, 500))).toEqual(["mfa"]);
  expect(idsOf(funded(actions, 1_000))).toEqual(["mfa", "critical"]);
  expect(idsOf(funded(actions, 1_200))).toEqual(["mfa", "duty", "critical"]);
});

test("a tie is broken alike in whatever order the actions come", () => {
  const twins = [action("mfa", 100, { id: "a" }), action("mfa", 100, { id: "b" })];

  expect(funded(twins, 100)).toHaveLength(1);
  expect(funded(twins, 100)).toEqual(funded(twins.toReversed(), 100));
});

test("what an exercise called for is funded from what is left, even if the estimate gains nothing from it", () => {
  const backedUp = simulate({ ...CLINIC, controls: { ...CLINIC.controls, backups: "in-place", firewall: "in-place" } });
  const actions = [action("mfa", 1_000), action("backups", 2_000, { is_from_exercise: true }), action("firewall", 500)];

  expect(idsOf(funded(actions, 100_000, {}, backedUp))).toEqual(["mfa", "backups"]);
  expect(idsOf(funded(actions, 2_500, {}, backedUp))).toEqual(["mfa"]);
});
