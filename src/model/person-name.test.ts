import { expect, test } from "vitest";
import { namedAmong } from "./person-name.ts";

const INVITED = ["Dr. Priya Rao", "Lena Okafor", "Tom Brandt", "Tom Sousa, M.D.", "Tom"].map((name) => ({ name }));

test.each([
  ["priya rao", "Dr. Priya Rao"],
  ["Lena", "Lena Okafor"],
  ["Ms. Okafor", "Lena Okafor"],
  ["Dr Tom Sousa", "Tom Sousa, M.D."],
  ["Tom", "Tom"],
  ["Mr. Tom", undefined],
  ["Lena Rao", undefined],
  ["Dr.", undefined],
])("“%s” on a phone is %s of those invited", (typed, meant) => {
  expect(namedAmong(typed, INVITED)?.name).toBe(meant);
});
