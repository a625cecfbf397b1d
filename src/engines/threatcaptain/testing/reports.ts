import { reportReading } from "../../../model/report.ts";
import { assets } from "../../reading/testing/files.ts";
import { readReport } from "../read-report.ts";

/** Whatever the file, its reading must pass the schema unchanged. */
export async function readingOf(filename, content) {
  const reading = await readReport({ filename, bytes: Buffer.from(await content) }, { assets, ocr: "off" });
  return reportReading.strict().parse(reading);
}

export const csvOf = (rows) =>
  rows.map((cells) => cells.map((cell) => `"${String(cell).replaceAll('"', '""')}"`).join(",")).join("\n");

export const readRows = (...rows) => readingOf("report.csv", csvOf(rows));
export const readJson = (value) => readingOf("report.json", JSON.stringify(value));

/** "level: text" for each entry. */
export const listed = (entries) => entries.map(({ risk_level, text }) => `${risk_level ?? "unrated"}: ${text}`);

export const FIGURES = { breach_cost: 1_200_000, probability: 0.23, risk_score: 72, risk_scale: 100 };
