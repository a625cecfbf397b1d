import { blocksOf, bold, list, paragraph, splitParagraphs } from "../blocks.ts";
import type { Block } from "../model.ts";

const BULLET = /^[•*-] +/;

/** Paragraphs, in which lines that were typed with a bullet become a list. */
export const typedBlocks = (text: string): Block[] =>
  splitParagraphs(text).flatMap((each) => {
    const lines = each.split(/\r?\n/);
    const start = lines.findLastIndex((line) => !BULLET.test(line)) + 1;
    const items = lines.slice(start).map((line) => line.replace(BULLET, ""));
    return blocksOf(start > 0 && paragraph(lines.slice(0, start).join("\n")), list(items));
  });

/** The same, with a label in front of the first words, or above them if they are a list. */
export function labelledBlocks(label: string, text: string | null): Block[] {
  const [first, ...rest] = typedBlocks(text ?? "");
  if (!first) return [];
  return first.type === "paragraph"
    ? [paragraph([bold(`${label} `), first.text].flat()), ...rest]
    : [paragraph(bold(label)), first, ...rest];
}
