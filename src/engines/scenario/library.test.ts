import { describe, expect, test } from "vitest";
import { PLOTS } from "../../content/scenarios/library.ts";
import { INDUSTRIES } from "../../model/client.ts";
import { step as stepSchema } from "../../model/exercise-step.ts";
import { AUDIENCES, SECTOR_IDS } from "../../model/story.ts";
import { THREATS } from "../../model/threat.ts";
import { checkExercise } from "./check.ts";
import { plotsOf } from "./choose-plot.ts";
import { clientSlots } from "./client-slots.ts";
import { diceFor } from "./dice.ts";
import { plotSlots } from "./plot-slots.ts";
import { fillerOf } from "./slots.ts";
import { faultsIn } from "./testing/plot-faults.ts";
import { CLINIC, finding, pathsOf, sentencesOf, tell } from "./testing/tellings.ts";

const CLIENTS = [
  ...INDUSTRIES.map((industry) => ({ industry, name: "Alder Creek" })),
  { industry: "Other", name: "Alder Creek Law" },
  { industry: "Other", name: "Alder Creek CPAs" },
];
const OWN_RULES = [
  [/HIPAA/, ({ industry }) => industry === "Healthcare"],
  [/Safeguards Rule/, ({ industry, name }) => industry === "Finance" || name.endsWith("CPAs")],
  [/Payment card agreements/, ({ industry }) => industry === "Retail"],
  [/GDPR|NIS2|DORA|DFARS|PIPEDA|bank regulators|Exchange Commission|Financial Services|State law/, () => false],
];
const FINDINGS = ["mfa", "backups", "monitoring", "patching", "training", "vendor-review"].map((id) => finding(id));
const SLIPS = /[{}]|undefined|\bNaN\b|\b(the|an?|y?our|their) (the|an?) |[^.]\.\.(?!\.)| [,.]| {2}|—/i;

const stringsIn = (value) =>
  typeof value === "string" ? [value] : Object.values(Object(value)).flatMap((each) => stringsIn(each));

test("every threat has a plot, and three have a second", () => {
  expect(THREATS.filter((threat) => plotsOf(threat).length === 0)).toEqual([]);
  for (const threat of ["ransomware", "phishing", "social-engineering"])
    expect(plotsOf(threat).length).toBeGreaterThan(1);
});

describe.each(PLOTS.map((plot) => [plot.id, plot]))("%s", (id, plot) => {
  test("keeps the rules of the library", () => {
    expect(faultsIn(plot)).toEqual([]);
  });

  test("every wording reads cleanly in every sector, whether or not a telling picks it", () => {
    const client = { ...CLINIC, insurance: { limit: 1_000_000, retention: 5_000, fraud_sublimit: null } };
    const causes = {
      wayIn: "So.",
      spread: "So.",
      unnoticed: "So.",
      slowRecovery: "So.",
    };
    const slips = SECTOR_IDS.flatMap((sector) => {
      const dice = diceFor(1, sector);
      const fill = fillerOf({ ...clientSlots(client, sector, dice), ...plotSlots(plot, sector, [], dice), ...causes });
      return stringsIn({ ...plot, details: {} }).flatMap((text) => (SLIPS.test(fill(text)) ? fill(text) : []));
    });

    expect(slips).toEqual([]);
  });

  test("gives a shop of six none of a larger firm's jobs or sites", () => {
    const client = { industry: "Retail", employees: 6, revenue: 480_000 };
    const larger = /\b(the|your) stores\b|store manager|payroll (admin|clerk)|accounts (assistant|clerk)/i;

    for (const seed of [1, 2, 3]) {
      const exercise = tell({ plot: id, client, minutes: 180, seed });
      const senders = exercise.steps.map(({ inject }) => inject?.from ?? "");
      expect([...sentencesOf(exercise), ...senders].filter((each) => larger.test(each))).toEqual([]);
    }
  });

  test.each(AUDIENCES)("is whole for every industry and length in a %s room", (audience) => {
    for (const [seed, client] of CLIENTS.entries()) {
      for (const minutes of [60, 120, 180]) {
        const findings = seed % 2 ? FINDINGS : [];
        const exercise = tell({ plot: id, client, audience, minutes, seed, findings });
        const { steps } = exercise;
        const injects = steps.filter(({ inject }) => inject);

        expect(sentencesOf(exercise).filter((each) => SLIPS.test(each))).toEqual([]);
        expect(steps.map((step) => stepSchema.parse(step))).toEqual(steps);
        expect(new Set(injects.map(({ title }) => title)).size).toBe(injects.length);
        expect(new Set(injects.map(({ description }) => description)).size).toBe(injects.length);
        expect(checkExercise({ ...exercise, findings })).toEqual([]);
        expect(injects.filter((step) => !(step.questions.length && step.good_answer.length && step.follow_up))).toEqual(
          [],
        );
        for (const [rule, applies] of OWN_RULES) if (!applies(client)) expect(JSON.stringify(steps)).not.toMatch(rule);

        const paths = pathsOf(steps);
        expect(paths.length).toBeGreaterThan(1);
        for (const path of paths) {
          const times = path.flatMap(({ story_minute }) => story_minute ?? []);
          expect(times.filter((time, index) => time <= times[index - 1])).toEqual([]);
          expect(path.reduce((sum, { duration }) => sum + duration, 0)).toBe(minutes);
          expect(path.every(({ duration }) => duration >= 5 && duration <= 120)).toBe(true);
          expect([path[0].phase, path.at(-1).phase]).toEqual(["briefing", "hotwash"]);
          expect(path.filter(({ phase }) => phase === "break")).toHaveLength(minutes / 60 - 1);
          if (minutes < 180) continue;
          expect(times.length).toBeGreaterThanOrEqual(14);
          expect(path.filter(({ options }) => options.length > 0).length).toBeGreaterThanOrEqual(4);
        }
      }
    }
  });
});

test.each([60, 180])("no two plots share a third of their sentences at %i minutes", (minutes) => {
  const tellings = PLOTS.map(({ id }) => sentencesOf(tell({ plot: id, minutes, findings: FINDINGS })));
  const shares = tellings.flatMap((one) =>
    tellings
      .filter((other) => other !== one)
      .map((other) => one.filter((sentence) => other.includes(sentence)).length / one.length),
  );

  expect(Math.max(...shares)).toBeLessThan(1 / 3);
});
