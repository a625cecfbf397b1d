import { fold } from "./text.ts";

/** The form in which text is searched and sorted. Word processors and phones choose their own quotes and dashes. */
export const searchable = (text: string) =>
  fold(
    text
      .replace(/\p{Cf}/gu, "")
      .replace(/[‘’ʼ]/g, "'")
      .replace(/[“”„]/g, '"')
      .replace(/\p{Pd}/gu, "-"),
  );

export const searchWords = (q: string): string[] => [...new Set(searchable(q).match(/\S+/g))];

export interface Piece {
  /** Where it begins in the whole text. */
  start: number;
  text: string;
  isMatch: boolean;
}

/** Cuts `text` into the pieces that match one of the words and those between, each spelled as it was. */
export function piecesOf(text: string, words: string[]): Piece[] {
  const letters = text.match(/\P{M}\p{M}*|\p{M}+/gu) ?? [];
  const folded = letters.map((letter) => (/\s/.test(letter) ? " " : searchable(letter)));
  // One letter may fold to several, or to none.
  const letterAt = folded.flatMap((form, index) => Array<number>(form.length).fill(index));
  const whole = folded.join("");
  const matched = letters.map(() => false);
  for (const word of words) {
    for (let at = whole.indexOf(word); at >= 0; at = whole.indexOf(word, at + 1)) {
      matched.fill(true, letterAt[at], (letterAt[at + word.length - 1] ?? 0) + 1);
    }
  }

  const pieces: Piece[] = [];
  for (const [index, letter] of letters.entries()) {
    const [last, isMatch] = [pieces.at(-1), matched[index] === true];
    if (last?.isMatch === isMatch) last.text += letter;
    else pieces.push({ start: last ? last.start + last.text.length : 0, text: letter, isMatch });
  }
  return pieces;
}
