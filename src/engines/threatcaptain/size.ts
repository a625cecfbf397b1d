import type { Block } from "../reading/document.ts";
import { ReadError } from "../reading/read-error.ts";

/** Several times what a report with two full lists holds. */
export const MOST_VALUES = 20_000;

export const tooManyValues = () =>
  new ReadError(
    "too_large",
    `This file holds more than ${MOST_VALUES.toLocaleString("en-US")} values, which is too many for one report. Export the report by itself.`,
  );

/** Each paragraph is a value, and so is each line of a cell. */
export function checkLength(blocks: Block[]): void {
  const texts = blocks.flatMap((block) =>
    block.kind === "paragraph" ? block.text : block.rows.flatMap((row) => row.cells.map((cell) => cell.text)),
  );
  if (texts.reduce((count, text) => count + (text ? text.split("\n").length : 0), 0) > MOST_VALUES)
    throw tooManyValues();
}
