import { expect, test } from "vitest";
import { readAmount, readDecimal } from "./amounts.ts";

test.each([
  "1200000",
  "$1,200,000",
  "1.200.000",
  "1 200 000 €",
  "1\u202f200\u202f000",
  "CHF 1’200’000",
  "12,00,000",
  "$1.2M",
  "1.200 million",
  "1,2 Mio. EUR",
  "US$ 1,200k",
  "0.0012bn",
  "1.2E+06",
])("%s is 1.2 million", (text) => {
  expect(readAmount(text)).toBe(1_200_000);
});

test("cents, signs and a lone separator are read as a sum of money would be", () => {
  const texts = ["1,200.50", "1.200,50", "1.200", "1,5", "0.125k", "1.1m", "-$5", "$−5"];

  expect(texts.map(readAmount)).toEqual([1_200.5, 1_200.5, 1_200, 1.5, 125, 1_100_000, -5, -5]);
});

test.each(["", "$", "lots", "12%", "1-2 million", "1.2.3", "5 months", "Infinity", "0x10"])(
  "“%s” is no sum",
  (text) => {
    expect(readAmount(text)).toBeNaN();
  },
);

test("a decimal takes a point or a comma, and nothing else", () => {
  expect(["1.200", "0,25", " .5 ", "-3"].map(readDecimal)).toEqual([1.2, 0.25, 0.5, -3]);
  for (const text of ["", "1,200.5", "1e3", "2k"]) expect(readDecimal(text)).toBeNaN();
});
