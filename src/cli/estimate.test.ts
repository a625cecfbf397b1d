import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { estimateLoss } from "../engines/loss/estimate.ts";
import { lossProfile } from "../model/loss-profile.ts";
import { muster, saved as savedAs } from "../server/testing/command.ts";
import { schemaFor } from "./estimate.ts";
import { readProfile } from "./profile-file.ts";

const EXAMPLE = "examples/profile.json";
const SHOP = { industry: "Retail", revenue: 300_000 };
const FLOOD = { name: "Flood", frequency: 0.1, loss: { p05: 1e5, p95: 1e6 } };

const estimate = (...args) => muster(["estimate", ...args]);
const saved = (content) =>
  savedAs("profile.json", typeof content === "string" || Buffer.isBuffer(content) ? content : JSON.stringify(content));

async function read(content) {
  const warnings = [];
  return { profile: await readProfile(saved(content), schemaFor, (warning) => warnings.push(warning)), warnings };
}

test("--json prints the engine's estimate and nothing else", async () => {
  const { status, stdout, stderr } = await estimate(EXAMPLE, "--json");

  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  expect(JSON.parse(stdout)).toEqual(estimateLoss(lossProfile.parse(JSON.parse(readFileSync(EXAMPLE, "utf8")))));
});

test("without --json it prints rounded figures for people", async () => {
  const { stdout } = await estimate(EXAMPLE);

  expect(stdout).toMatch(/^Expected annual loss +\$\d\d,000 \(\$\d,\d00 to \$\d\d,000\)$/m);
  expect(stdout).toMatch(/^Chance in a year +\d+% \(1 in \d+\)$/m);
  expect(stdout).toMatch(/by threat\n {2}Ransomware Attack/);
  expect(stdout).toContain("with the $500,000 policy");
});

test("bare scenarios take years and a seed, and a warning stays out of the JSON", async () => {
  const file = saved({ scenarios: [{ ...FLOOD, owner: "IT" }], years: 5_000, seed: 7, yeras: 1 });

  const [json, plain] = await Promise.all([estimate(file, "--json"), estimate(file)]);

  expect(JSON.parse(json.stdout)).toMatchObject({ expected_annual_loss: 40_400, years: 5_000, seed: 7 });
  expect(json.stderr).toBe(`${file}: Warning: Muster does not read scenarios.0.owner and yeras. Check the spelling.\n`);
  expect(plain.stdout).toContain("by scenario\n  Flood  40,000\n");
});

test.each([
  [{ ...SHOP, revenue: -5 }, "\n  revenue: Please give a number from $1,000 to $100,000,000,000.\n"],
  [
    { scenarios: [{ ...FLOOD, frequency: 900 }], years: 1e6 },
    "the limit of 20,000,000 incidents. Ask for fewer years.",
  ],
])("a refusal goes to standard error, and exits 1: %j", async (profile, message) => {
  expect(await estimate(saved(profile), "--json")).toEqual({
    status: 1,
    stdout: "",
    stderr: expect.stringContaining(message),
  });
});

test.each([
  ["industry: Please give one of: Finance, ", { revenue: 1e6 }],
  [
    "revenue: Please give a number from $1,000 to $100,000,000,000. Write it with no quotes",
    { ...SHOP, revenue: "$2M" },
  ],
  ["insurance.retention: The retention cannot be above", { ...SHOP, insurance: { limit: 5_000, retention: 9_000 } }],
  ["controls.mfa: Please give one of: in-place, ", { ...SHOP, controls: { mfa: true } }],
  ["assumptions.luck: There is no such assumption.", { ...SHOP, assumptions: { luck: 1 } }],
  ["scenarios.1.loss.p95: p95 cannot be below p05.", { scenarios: [FLOOD, { ...FLOOD, loss: { p05: 9, p95: 1 } }] }],
  ["Please give one object", [SHOP]],
  [/not valid JSON: .* on line 3$/, '{\n"industry": "Retail",\n}'],
  ["The file is empty.", "\n"],
  ["This is not a JSON file.", Buffer.alloc(100, 1)],
  ["larger than the 2 MB limit", Buffer.alloc(3_000_000, " ")],
])("bad input is named: %s", async (message, content) => {
  await expect(read(content)).rejects.toThrow(message);
});

test("a missing file and a folder are told apart", async () => {
  await expect(readProfile("missing.json", schemaFor)).rejects.toThrow("There is no such file.");
  await expect(readProfile("examples", schemaFor)).rejects.toThrow("This is a folder.");
});

test("a file saved on Windows reads the same", async () => {
  const text = `\ufeff${JSON.stringify(SHOP)}\r\n`;

  for (const bytes of [Buffer.from(text), Buffer.from(text, "utf16le"), Buffer.from(text, "utf16le").swap16()])
    expect(await read(bytes)).toEqual({ profile: SHOP, warnings: [] });
});

test("the industry may be typed in any case", async () => {
  expect((await read({ ...SHOP, industry: " retail" })).profile).toEqual(SHOP);
});

test("a whole client record needs no trimming, and only a stray key draws a warning", async () => {
  const facts = { ...SHOP, size: "Small", employees: null, records: null, insurance: null, assumptions: {} };
  const record = { ...facts, id: "1", name: "A shop", status: "new", people: [], project_count: 2 };

  expect(await read(record)).toEqual({ profile: facts, warnings: [] });
  expect((await read({ ...record, staff: 3 })).warnings).toEqual(["Muster does not read staff. Check the spelling."]);
});
