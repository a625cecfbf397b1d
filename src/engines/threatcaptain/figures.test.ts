import { expect, test } from "vitest";
import { readingOf, readRows } from "./testing/reports.ts";

const GAP = ["Gap", "No backups"];
const warning = (text) => expect.arrayContaining([expect.stringContaining(text)]);

test.each([
  ["Breach cost", "$1.2M", 1_200_000, "USD"],
  ["Estimated Breach Cost:", "1.200.000 €", 1_200_000, "EUR"],
  ["Total cost of a data breach", "USD 850k", 850_000, "USD"],
  ["BREACH_COST", "£1,250,000.40", 1_250_000, "GBP"],
  ["Potential breach impact", "CHF 1'200'000", 1_200_000, "CHF"],
  ["Breach cost", "about CA$2.5 million", 2_500_000, "CAD"],
  ["Breach cost", "1,2 Mio. EUR", 1_200_000, "EUR"],
  ["Breach cost ($M)", "1.2", 1_200_000, "USD"],
  ["Breach cost (EUR thousands)", "1,200", 1_200_000, "EUR"],
  ["Breach cost ($000)", "850", 850_000, "USD"],
  ["Breach cost", "$1.2M (industry average: $4.9M)", 1_200_000, "USD"],
])("%s of %s is a breach cost", async (label, value, breach_cost, currency) => {
  const reading = await readRows([label, value]);
  expect(reading).toMatchObject({ breach_cost, currency });
  expect(reading.quotes.breach_cost).toContain(`${value}” (row 1)`);
  expect(reading.warnings.filter((text) => !text.startsWith("No "))).toEqual([]);
});

test.each([
  ["Breach probability", "23%", 0.23],
  ["Likelihood of a breach in the next 12 months", "23,7 %", 0.237],
  ["Annual probability", "0.23", 0.23],
  ["Chance of an incident", "1 in 4", 0.25],
  ["Probability (%)", "0.5", 0.005],
  ["Breach likelihood", "High (23 percent)", 0.23],
  ["12-month breach probability", "23% per year", 0.23],
])("%s of %s is a probability", async (label, value, probability) => {
  expect(await readRows([label, value], GAP)).toMatchObject({ probability });
});

test.each([
  ["Risk score", "72/100", 72, 100],
  ["Overall cyber risk score", "7,2 out of 10", 7.2, 10],
  ["Risk score (0–1000)", "720", 720, 1_000],
  ["Risk score", "High - 72 / 100", 72, 100],
  ["Risk score", "72 (High)", 72, null],
  ["Risk score", "0/100", 0, 100],
])("%s of %s is a risk score", async (label, value, risk_score, risk_scale) => {
  expect(await readRows([label, value])).toMatchObject({ risk_score, risk_scale });
});

test.each([
  ["Breach cost", "$800K – $1.6M", { breach_cost: 1_200_000 }, "is a range"],
  ["Breach cost", "$1-2M", { breach_cost: 1_500_000 }, "is a range"],
  ["Breach cost", "up to $2M", { breach_cost: 2_000_000 }, "only a limit"],
  ["Breach cost", "$1.2", { breach_cost: 1 }, "very small"],
  ["Breach cost", "1200000", { currency: "USD" }, "names no currency"],
  ["Breach cost", "1200000 JPY", { breach_cost: 1_200_000 }, "cannot keep a figure in JPY"],
  ["Avg. breach cost", "$1.2M", { breach_cost: 1_200_000 }, "is an average"],
  ["Probability", "20-30%", { probability: 0.25 }, "is a range"],
  ["Probability", "23", { probability: 0.23 }, "taken as 23%"],
  ["Probability", "1", { probability: 1 }, "taken as 100%"],
  ["Risk score", "72", { risk_scale: null }, "what the risk score is out of"],
])("%s of %s is read with a warning", async (label, value, figure, text) => {
  expect(await readRows([label, value], GAP)).toMatchObject({ ...figure, warnings: warning(text) });
});

test.each([
  ["Industry average breach cost", "$4.88M", "other firms"],
  ["Breach cost (industry average)", "$4.88M", "other firms"],
  ["Breach cost per record", "$165", "per record"],
  ["Breach cost", "$165 per record", "per record"],
  ["Breach cost", "$165/record", "per record"],
  ["Breach cost after remediation", "$300,000", "not today’s figure"],
  ["Worst case breach cost", "$9M", "one end of a range"],
  ["Breach cost", "-$5,000", "out of range"],
  ["Breach cost", "$900 billion", "out of range"],
  ["Breach cost", "TBD", "could not be read"],
  ["Annual loss expectancy", "$90,000", "No breach cost"],
  ["Probability", "230%", "out of range"],
  ["Probability", "1 in 0", "could not be read"],
  ["Likelihood", "High", "could not be read"],
  ["Risk score", "120/100", "out of range"],
  ["Risk score", "12 March 2026", "could not be read"],
  ["Security score", "72/100", "No risk score"],
])("%s of %s is left blank, with the reason", async (label, value, text) => {
  const blank = { breach_cost: null, probability: null, risk_score: null, quotes: {} };
  expect(await readRows([label, value], GAP)).toMatchObject({ ...blank, warnings: warning(text) });
});

test("of two different values the first is taken, and both are shown", async () => {
  const reading = await readRows(["Breach cost", "$1.2M"], ["Breach cost", "$1,200,000"], ["Breach cost", "$2M"]);
  expect(reading.breach_cost).toBe(1_200_000);
  expect(reading.warnings[0]).toMatch(/more than one breach cost.*\$1\.2M” \(row 1\) was taken.*\$2M” \(row 3\)/);
});

test("a label with three values belongs to something other than the report", async () => {
  const reading = await readRows(["Risk score", "9"], ["Risk score", "7"], ["Risk score", "4"], GAP);
  expect(reading).toMatchObject({ risk_score: null, warnings: warning("3 different values") });
});

test("the client's column is read, wherever the industry's stands", async () => {
  const across = await readRows(["Metric", "Industry average", "Larkfield"], ["Breach cost", "$4.88M", "$1.2M"]);
  const down = await readRows(
    ["", "Breach cost", "Risk score"],
    ["Industry average", "$4.88M", "50"],
    ["Larkfield", "$1.2M", "72"],
  );
  for (const reading of [across, down])
    expect(reading).toMatchObject({ breach_cost: 1_200_000, warnings: warning("other firms") });
});

test("a currency and a scale may have rows of their own", async () => {
  const rows = [
    ["Currency", "CAD"],
    ["Breach cost", "$1.2M"],
    ["Risk score", "7"],
    ["Max score", "10"],
  ];
  expect(await readRows(...rows)).toMatchObject({ currency: "CAD", risk_score: 7, risk_scale: 10 });
});

test("a sum typed into a CSV file without quotation marks is whole", async () => {
  expect(await readingOf("report.csv", "Breach cost,$1,200,000\nRisk score,72\n")).toMatchObject({
    breach_cost: 1_200_000,
  });
});
