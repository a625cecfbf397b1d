import { readdirSync, readFileSync } from "node:fs";
import { dirname, extname, join } from "node:path";
import { expect, test } from "vitest";
import { textOf } from "../engines/reports/testing/open.ts";
import { exercise as exerciseSchema, newExercise } from "../model/exercise.ts";
import { muster, saved } from "../server/testing/command.ts";

const CLINIC = ["--client", "Larkfield Clinic", "--industry", "healthcare"];
const exercise = (...args) => muster(["exercise", ...args]);

test("--json prints an exercise in the API's shape, from the files' findings and plan, the same for a seed", async () => {
  const args = ["examples/penetration-test.pdf", "examples/response-plan.pdf", ...CLINIC, "--json", "--seed", "7"];

  const [first, second] = await Promise.all([exercise(...args), exercise(...args)]);

  const printed = JSON.parse(first.stdout);
  expect(second.stdout).toBe(first.stdout);
  expect(first.stderr).toContain("Recommended: Ransomware Attack.");
  expect(Object.keys(printed).sort()).toEqual(Object.keys(exerciseSchema.shape).sort());
  expect(newExercise.safeParse(printed).error).toBeUndefined();
  expect(printed.findings).toContainEqual(expect.objectContaining({ title: "The plan is not tested" }));
  expect(printed.steps.flatMap(({ finding_ids }) => finding_ids).sort()).toEqual(
    printed.findings.map(({ id }) => id).sort(),
  );
  expect(printed.steps.flatMap(({ plan_quotes }) => plan_quotes)[0].source).toBe("response-plan.pdf, page 1");
});

test("with no file it prints a script, for a law firm and from a profile", async () => {
  const profile = saved(
    "firm.json",
    JSON.stringify({ regions: ["US-NY"], systems: [{ name: "Briefly", purpose: "Cases" }] }),
  );

  const { stdout, status } = await exercise(
    ...["--client", "Ashby Cole", "--industry", "law", "--threat", "Ransomware Attack", "--minutes", "60"],
    ...["--plot", "ransomware-monday", "--profile", profile],
  );

  expect(status).toBe(0);
  expect(
    ["== 1. Briefing", "Briefly", "client matter files", "State law in New York", "not legal advice"].filter(
      (text) => !stdout.includes(text),
    ),
  ).toEqual([]);
});

test.each([
  [["--threat", "flood"], "--threat: Please choose a threat: ransomware, data-breach"],
  [["--threat", "ddos", "--minutes", "1e2"], "--minutes: Please give a length from 60 to 180 minutes."],
  [["--threat", "ddos", "--plot", "ransomware-monday"], "--plot: Please choose a plot of this threat: ddos-deadline."],
  [["--threat", "ddos", "missing.pdf", "examples/risk-register.xlsx"], "missing.pdf: There is no such file."],
  [["--threat", "ddos", "--industry", "Mining"], "--industry: Please give one of: Finance"],
  [[], "Please choose a threat with --threat"],
])("%j is refused, and nothing is printed", async (args, message) => {
  expect(await exercise(...CLINIC, "--json", ...args)).toEqual({
    status: 1,
    stdout: "",
    stderr: expect.stringContaining(message),
  });
});

test("--out writes the pack for the day, and says what the fonts cannot show", async () => {
  const out = join(dirname(saved("beside.txt", "")), "new", "pack");
  const named = ["--client", "Łąka 診療所", "--industry", "healthcare", "--threat", "phishing", "--firm", "Ashby & Co"];

  const { stdout, stderr, status } = await exercise(...named, "--marking", "counsel", "--out", out);

  expect(status).toBe(0);
  expect(readdirSync(out).sort()).toEqual([
    ...["facilitator-guide.docx", "facilitator-guide.pdf", "inject-cards.docx", "inject-cards.pdf", "msel.xlsx"],
    ...["participant-handout.docx", "participant-handout.pdf", "slides.pptx"],
  ]);
  for (const path of stdout.trim().split("\n")) {
    const text = await textOf(readFileSync(path), extname(path).slice(1));
    expect(text, path).toContain("Łąka");
    expect(text, path).toMatch(/Prepared at the direction of counsel/i);
  }
  expect(await textOf(readFileSync(join(out, "facilitator-guide.pdf")), "pdf")).toContain("Ashby & Co");
  expect(stderr).toMatch(/facilitator-guide\.pdf: .*Chinese/);
});

test("--out names a place that cannot be written to", async () => {
  const { stderr, status } = await exercise(...CLINIC, "--threat", "ddos", "--out", saved("a-file.txt", ""));

  expect([status, stderr]).toEqual([1, expect.stringContaining("--out: Cannot write to")]);
});
