import fc from "fast-check";
import { expect, test } from "vitest";
import { PLOTS } from "../../content/scenarios/library.ts";
import { CONTROL_IDS } from "../../model/control-ids.ts";
import { addresseeOf } from "../../model/exercise-role.ts";
import { RISK_LEVELS } from "../../model/risk-level.ts";
import { AUDIENCES } from "../../model/story.ts";
import { weaknessOf } from "./causes.ts";
import { recommendThreats } from "./recommend.ts";
import { fillerOf } from "./slots.ts";
import { finding, pathsOf, tell, wordsOf } from "./testing/tellings.ts";

const deadlinesOf = (fields) =>
  tell(fields).steps.flatMap(({ deadlines, story_minute }) =>
    deadlines.map(({ rule, due_minute, assumed }) => [rule, due_minute && (due_minute - story_minute) / 60, assumed]),
  );

test("at any length, every path fits, and each finding is on every path or is named as left out", () => {
  const findings = fc.array(fc.tuple(fc.constantFrom(...CONTROL_IDS, null), fc.constantFrom(...RISK_LEVELS)), {
    maxLength: 40,
    size: "max",
  });
  const request = fc.record({
    plot: fc.constantFrom(...PLOTS.map(({ id }) => id)),
    audience: fc.constantFrom(...AUDIENCES),
    minutes: fc.integer({ min: 60, max: 180 }),
    seed: fc.nat(),
    client: fc.constantFrom({}, { size: "Enterprise", insurance: { limit: 1e6, retention: 0, fraud_sublimit: null } }),
    findings: findings.map((pairs) => pairs.map(([control, level]) => finding(control, level))),
  });
  fc.assert(
    fc.property(request, (given) => {
      const exercise = tell(given);
      expect(wordsOf(exercise)).not.toMatch(/[{}]/);
      for (const path of pathsOf(exercise.steps)) {
        expect(path.reduce((sum, { duration }) => sum + duration, 0)).toBe(given.minutes);
        expect([...path.flatMap(({ finding_ids }) => finding_ids), ...exercise.composition.left_out].sort()).toEqual(
          given.findings.map(({ id }) => id).sort(),
        );
      }
    }),
    { seed: 6, numRuns: 200 },
  );
});

test("a finding becomes part of the plot in plain words, and the room is never shown its title", () => {
  const [patch, backup] = [
    finding("patching", "critical", "CVE-2024-0001 on FW01"),
    finding("backups", "high", "Restores never tested"),
  ];

  const exercise = tell({ findings: [patch, backup], minutes: 60 });

  expect(exercise.composition.parts).toEqual({ [patch.id]: "wayIn", [backup.id]: "slowRecovery" });
  expect(exercise.steps.find(({ finding_ids }) => finding_ids.includes(patch.id)).description).toMatch(
    /The fix had been out for four months/,
  );
  expect(wordsOf(exercise)).not.toMatch(/CVE-2024|Restores never/);
  expect(wordsOf(tell({ minutes: 60 }))).not.toMatch(/The fix had been out/);
});

test("the way in is the most severe finding that fits, and of equals the weightier, however it is worded", () => {
  const mfa = finding("mfa", "high", "Multi-factor authentication is not enabled for all business applications");
  const injection = finding("application-security", "high", "SQL Injection Attack");
  const waysIn = (...findings) =>
    [1, 2, 3, 4, 5, 6].map((seed) => {
      const { parts } = tell({ findings, seed }).composition;
      return findings.find(({ id }) => parts[id] === "wayIn").control;
    });

  expect(new Set(waysIn(injection, mfa))).toEqual(new Set(["mfa"]));
  expect(new Set(waysIn(finding("patching"), mfa, finding("mfa")))).toEqual(new Set(["mfa"]));
  expect(new Set(waysIn({ ...injection, riskLevel: "critical" }, mfa))).toEqual(new Set(["application-security"]));
});

test("a slight finding is listed but never carries the story, and the least severe are the ones left out", () => {
  const slight = finding("application-security", "critical", "Missing security header");
  const many = CONTROL_IDS.map((control, index) => finding(control, index % 2 ? "low" : "high"));

  const { steps, composition } = tell({ plot: "data-breach-listing", findings: [slight] });
  const { left_out } = tell({ findings: many, minutes: 180 }).composition;

  expect(composition.parts).toEqual({});
  expect(steps.at(-2)).toMatchObject({
    finding_ids: [slight.id],
    description: expect.stringContaining("• An application gives away"),
  });
  expect(many.filter(({ id, riskLevel }) => riskLevel === "low" && !left_out.includes(id)).length).toBeLessThanOrEqual(
    2,
  );
});

test.each([
  ["backups", "Backups can be erased from the office network", "backups/reachable"],
  ["account-reviews", "Former employees keep their accounts", "account-reviews/leavers"],
  ["application-security", "SQL injection in the search page", "application-security/injection"],
  ["mfa", "No second factor", "mfa"],
])("%s: “%s” is told as %s", (control, title, weakness) => {
  expect(weaknessOf(control, title)).toBe(weakness);
});

test("a seed repeats a telling, and another seed gives other injects, words and names", () => {
  const titles = (seed) =>
    tell({ seed })
      .steps.map(({ title }) => title)
      .join();

  expect(tell({ seed: 4 })).toEqual(tell({ seed: 4 }));
  expect(new Set([1, 2, 3, 4, 5, 6].map(titles)).size).toBeGreaterThan(3);
  expect(tell({ seed: 1 }).steps[1].inject.from).not.toBe(tell({ seed: 2 }).steps[1].inject.from);
});

test("the industry and the profile supply the systems, suppliers and figures", () => {
  const client = {
    records: 18_432,
    systems: [
      { name: "Microsoft 365", purpose: "Mail" },
      { name: "eChart", purpose: "Patient records" },
    ],
    vendors: [{ name: "Byte Keepers", service: "IT support" }],
  };

  const words = wordsOf(tell({ client, minutes: 180 }));

  expect(["eChart", "Byte Keepers", "18,432", "patient"].filter((each) => !words.includes(each))).toEqual([]);
  expect(words).not.toMatch(/EChart|patient records system/);
  expect(wordsOf(tell({ client: { industry: "Manufacturing" }, minutes: 180 }))).toMatch(/production planning system/);
  expect(wordsOf(tell({ client: { industry: "Other", name: "Cole LLP" } }))).toMatch(/case management system/);
  expect(wordsOf(tell({ client: { industry: "Other", name: "Cole CPAs LLP" } }))).toMatch(/tax preparation system/);
});

test("a client's words stay words, and the grammar around a slot fits them", () => {
  const fill = fillerOf({ client: { name: "{ransom} $& Inc." }, org: "agency", ransom: { dollars: 80_000 } });

  expect(fill("Ask {client}. {Org} staff sent a {ransom} sum, or a {ransom*0.5} one, to a {org}.")).toBe(
    "Ask {ransom} $& Inc. Agency staff sent an $80,000 sum, or a $40,000 one, to an agency.",
  );
});

test("a town is given its article", () => {
  expect(wordsOf(tell({ plot: "cloud-outage-provider", client: { name: "Town of Marlow" } }))).not.toMatch(
    /(?<!the )Town of/i,
  );
});

test("deadlines follow the profile, and the industry only where the profile is silent", () => {
  expect(deadlinesOf({})).toEqual([["US health privacy law (HIPAA)", 60 * 24, true]]);
  expect(deadlinesOf({ client: { regulations: ["hipaa"], regions: ["US-OH", "US-GA"] } })).toEqual([
    ["US health privacy law (HIPAA)", 60 * 24, false],
    ["State law in Ohio", 45 * 24, false],
    ["Other state laws", null, false],
  ]);
  expect(deadlinesOf({ client: { regions: ["EU"] } })).toEqual([["EU data protection law (GDPR)", 72, false]]);
  // The story's first day is a Monday, so four business days end on Friday.
  expect(deadlinesOf({ client: { regulations: ["sec"] } })).toEqual([
    ["Securities and Exchange Commission", 96, false],
  ]);
  // No patient's data is exposed by an outage.
  expect(deadlinesOf({ plot: "cloud-outage-provider" })).toEqual([]);
});

test.each(PLOTS.map(({ id }) => id))("%s quotes the plan's roles and deadlines even in an hour", (plot) => {
  const passage = (element, quote) => ({
    element,
    evidence: { quote, page: 2 },
    document_id: null,
    document_name: "plan.pdf",
  });
  const passages = [
    passage("roles", "The practice manager leads."),
    passage("deadlines", "Tell the owner within 1 hour."),
  ];

  const quotes = tell({ plot, minutes: 60, passages }).steps.flatMap(({ plan_quotes }) => plan_quotes);

  expect(quotes.map(({ quote, source }) => `${quote} ${source}`).sort()).toEqual([
    "Tell the owner within 1 hour. plan.pdf, page 2",
    "The practice manager leads. plan.pdf, page 2",
  ]);
});

test("in a room of three, everything goes to someone who is there", () => {
  const participants = ["Owner", "Bookkeeper", "Outside IT provider"].map((name, id) => ({
    id,
    name,
    role: "",
    roles: [],
    email: null,
  }));

  const room = tell({ participants }).participants;

  expect(room.map(({ roles }) => roles)).toEqual([["executive"], ["finance"], ["it"]]);
  expect(["legal", "hr", "security", "operations"].map((role) => addresseeOf(role, room))).toEqual([
    "Owner",
    "Bookkeeper",
    "Outside IT provider",
    "Owner",
  ]);
});

test("seats that nobody filled give way to the next audience's, and the profile's people take theirs", () => {
  const names = ({ participants }) => participants.map(({ name }) => name);
  const people = [{ name: "A. Reyes", role: "Controller", email: null }];

  expect(names(tell({ participants: tell({}).participants, audience: "technical" }))).toEqual([
    "IT provider",
    "Office manager",
    "Owner or director",
  ]);
  expect(names(tell({ client: { people } }))).toEqual([
    "A. Reyes",
    "Owner or director",
    "Office manager",
    "IT provider",
  ]);
});

test("the threats recommended are those that the findings bear on, with the reason", () => {
  const first = (...controls) => recommendThreats(controls.map((control) => finding(control)))[0]?.threat;

  expect(recommendThreats([finding("ddos-protection", "low", "No filter")])).toEqual([
    { threat: "ddos", why: "1 finding bears on it: “No filter”." },
  ]);
  expect(first("backups", "patching", "segmentation")).toBe("ransomware");
  expect(first("insider-checks", "mobile-devices")).toBe("insider");
  expect(["phishing", "social-engineering"]).toContain(first("payment-verification", "email-security"));
  expect(first(null)).toBeUndefined();
});

test("a finding that is marked fixed gives way to an open one, and recommends no threat", () => {
  const [fixed, open] = [{ ...finding("patching", "critical"), fixed: true }, finding("mfa", "medium")];
  const sameControl = finding("patching", "low");
  const partsWith = (...findings) => tell({ plot: "ransomware-monday", findings }).composition.parts;

  expect(partsWith(fixed, open)[open.id]).toBe("wayIn");
  expect(partsWith(fixed, sameControl)).toEqual({ [sameControl.id]: "wayIn" });
  expect(recommendThreats([fixed])).toEqual([]);
});
