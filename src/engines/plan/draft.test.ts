import fc from "fast-check";
import { expect, test } from "vitest";
import { CONTROLS } from "../../content/controls/catalogue.ts";
import { CSF_MEANINGS } from "../../content/plan/csf.ts";
import { CONTROL_IDS } from "../../model/control-ids.ts";
import { LIMITS } from "../../model/limits.ts";
import { RISK_LEVELS } from "../../model/risk-level.ts";
import { actionFields } from "../../model/scip/action.ts";
import { budgetCostOf } from "../../model/scip/standing.ts";
import { holds } from "../loss/testing/profiles.ts";
import { draftActions } from "./draft.ts";
import { groundsIn } from "./grounds.ts";
import { evidence, finding, observation, run, SETTING } from "./testing/evidence.ts";

const drafted = (parts, setting = {}) => draftActions(groundsIn(evidence(parts)), { ...SETTING, ...setting });

const anyFindings = fc
  .array(fc.tuple(fc.constantFrom(...CONTROL_IDS), fc.constantFrom(...RISK_LEVELS.slice(0, 4))), { maxLength: 40 })
  .map((pairs) => pairs.map(([control, level]) => finding(control, level)));

test("findings, a gap and a recommendation on one control become one action", () => {
  const gap = observation("The backups have never been restored.", {
    decision: "Pay",
    step_id: "s",
    step_title: "Noon",
  });

  const actions = drafted({
    findings: [finding("backups", "low"), finding("backups", "critical"), finding("mfa")],
    runs: [run({ gaps: [gap] })],
    imported: [
      { id: "report", title: "Report", recommendations: [{ text: "Keep offline backups", place: { row: 4 } }] },
    ],
  });

  expect(actions.map(({ control }) => control)).toEqual(["backups", "mfa"]);
  expect(actions[0]).toMatchObject({
    priority: "critical",
    reason: expect.stringContaining("2 findings (the worst rated critical), and 1 gap noted in an exercise"),
    sources: [
      { kind: "finding", risk_level: "critical", place: "audit.pdf, page 3" },
      { kind: "gap", observation_id: gap.id, decision: "Pay", step_id: "s", step_title: "Noon" },
      { kind: "recommendation", report_id: "report", place: "Report, row 4" },
      { kind: "finding", risk_level: "low" },
    ],
  });
});

test("every finding is in one action, on a weekday within the year, and after what it needs", () => {
  holds(100, anyFindings, (findings) => {
    const actions = drafted({ findings });

    expect(actions).toHaveLength(new Set(findings.map(({ control }) => control)).size);
    expect(actions.flatMap(({ sources }) => sources.map(({ finding_id }) => finding_id)).sort()).toEqual(
      findings.map(({ id }) => id).sort(),
    );
    for (const action of actions) {
      expect(budgetCostOf(action)).toBe(SETTING.prices[action.control]);
      expect(action.due > SETTING.startsOn && action.due <= "2028-03-01").toBe(true);
      expect([0, 6]).not.toContain(new Date(action.due).getUTCDay());
      for (const need of actions.filter(({ control }) => CONTROLS[action.control].prerequisites.includes(control)))
        expect(need.due <= action.due).toBe(true);
    }
  });
});

test("a minor prerequisite is brought forward to the date of the critical action that needs it", () => {
  const actions = drafted({ findings: [finding("mfa", "low"), finding("remote-access", "critical")] });

  expect(actions.map(({ due }) => due)).toEqual(["2027-03-15", "2027-03-15"]);
});

test("what is fixed, informational or without a control stays out, unless it is critical", () => {
  const actions = drafted({
    findings: [
      finding("mfa", "high", { fixed: true }),
      finding("backups", "info"),
      finding(null, "high"),
      finding(null, "critical", { title: "Open management port", mitigation: "Close it." }),
    ],
  });

  expect(actions).toMatchObject([
    {
      title: "Put right: Open management port",
      priority: "critical",
      first_steps: ["Open management port: Close it."],
    },
  ]);
});

test("a control that discovery found lacking gets an action, and one that is unknown does not", () => {
  const states = { mfa: "missing", training: "partial", backups: "unknown", firewall: "in-place" };

  const actions = drafted({ controls: Object.entries(states).map(([id, state]) => ({ id, state })) });

  expect(actions).toMatchObject([
    { control: "mfa", priority: "medium" },
    { control: "training", priority: "low" },
  ]);
});

test("an action goes to whoever holds its role, or else to a stand-in, and never to a bystander", () => {
  const findings = ["mfa", "breach-notification"].map((control) => finding(control));
  const ownersAmong = (...people) => drafted({ findings }, { people }).map(({ owner }) => owner);
  const [desk, it, chief] = [[], ["it"], ["executive"]].map((roles) => ({ name: roles[0] ?? "desk", roles }));

  expect(ownersAmong(desk, it, chief)).toEqual(["it", "executive"]);
  expect(ownersAmong(desk)).toEqual(["", ""]);
});

test("what the room promised keeps its owner and date, and does not put off a critical finding", () => {
  const promise = (text, control) => observation(text, { control, owner: "IT lead", due: "2027-08-02" });
  const actions = [
    promise("Time a restore.", "backups"),
    promise("Enroll the partners.", "mfa"),
    promise("Buy a safe.", null),
  ];

  const plan = drafted({ findings: [finding("backups", "critical"), finding("mfa")], runs: [run({ actions })] });

  expect(plan).toMatchObject([
    { control: "backups", owner: "IT lead", due: "2027-03-31" },
    { control: "mfa", owner: "IT lead", due: "2027-08-02" },
    { title: "Buy a safe", owner: "IT lead", due: "2027-08-02", cost: { low: 0, high: 0 } },
  ]);
  expect(plan[0].first_steps[0]).toBe("Time a restore (IT lead, by Aug 2, 2027).");
});

test("only the client's own rules are cited", () => {
  const findings = [finding("mfa"), finding("backups")];

  const duties = drafted({ findings }, { regulations: ["hipaa"] }).map(({ duties }) => duties);

  expect(duties).toMatchObject([[], [{ citation: "45 CFR 164.308(a)(7)" }]]);
});

test("the longest words that a source can hold still give an action that can be saved", () => {
  const long = "word ".repeat(LIMITS.proseLength / 5).trim();
  const promises = Array.from({ length: 40 }, () => observation(long, { control: "mfa", owner: "IT lead" }));

  const actions = drafted({
    findings: [finding(null, "critical", { title: long.slice(0, LIMITS.nameLength), mitigation: long })],
    runs: [run({ actions: [...promises, observation(long)] })],
  });

  expect(actions).toHaveLength(3);
  for (const action of actions) expect(actionFields.partial().safeParse(action).error).toBeUndefined();
});

test("every CSF reference in the catalogue has a meaning", () => {
  expect(new Set(CONTROL_IDS.flatMap((id) => CONTROLS[id].csf))).toEqual(new Set(Object.keys(CSF_MEANINGS)));
});

test("where nobody is technical, the IT firm is named beside whoever stands in", () => {
  const grounds = groundsIn(evidence({ findings: [finding("patching"), finding("governance")] }));
  const ownersWith = (...people) =>
    draftActions(grounds, { ...SETTING, people, itFirm: "Northside IT" }).map(({ owner }) => owner);
  const manager = { name: "Pat", roles: ["operations"] };

  expect(ownersWith(manager)).toEqual(["Pat, with Northside IT", "Pat"]);
  expect(ownersWith(manager, { name: "Lee", roles: ["it"] })).toEqual(["Lee", "Pat"]);
});
