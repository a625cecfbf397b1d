import fc from "fast-check";
import { expect, test } from "vitest";
import { piecesOf, searchWords } from "./search-words.ts";

const marked = (text, q) =>
  piecesOf(text, searchWords(q))
    .map((piece) => (piece.isMatch ? `[${piece.text}]` : piece.text))
    .join("");

test("a match is marked in the spelling of the text", () => {
  expect(marked("Große Straße", "strasse os")).toBe("Gr[oß]e [Straße]");
  expect(marked("Cafe\u0301 😀 oﬃce", "café fic")).toBe("[Cafe\u0301] 😀 o[ﬃc]e");
  expect(marked("pay\u00adroll\nbanana", "payroll ana")).toBe("[pay\u00adroll]\nb[anana]");
});

test("the pieces always add up to the text", () => {
  const anyText = fc.string({ unit: "binary" });
  fc.assert(
    fc.property(anyText, fc.nat(5), (text, length) => {
      const pieces = piecesOf(text, searchWords(text.slice(0, length)));
      expect(pieces.map((piece) => piece.text).join("")).toBe(text);
      for (const piece of pieces) expect(text.startsWith(piece.text, piece.start)).toBe(true);
    }),
    { seed: 1 },
  );
});
