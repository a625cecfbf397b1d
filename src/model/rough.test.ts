import { expect, test } from "vitest";
import { roughDays, roughDollars, roughOdds, roughPercent, shortDollars } from "./rough.ts";

test.each([
  [0, "$0", "$0"],
  [7.4, "$7", "$7"],
  [48_321, "$48,000", "$48K"],
  [999_600, "$1 million", "$1M"],
  [1_249_000, "$1.2 million", "$1.2M"],
  [2.56e9, "$2.6 billion", "$2.6B"],
])("%d dollars is %s, or %s", (amount, rough, short) => {
  expect([roughDollars(amount), shortDollars(amount)]).toEqual([rough, short]);
});

test.each([
  [0, "0%", "less than 1 in 10,000"],
  [0.0002, "under 0.1%", "1 in 5,000"],
  [0.0042, "0.4%", "1 in 250"],
  [0.0712, "7%", "1 in 14"],
  [0.0952, "10%", "1 in 10"],
  [0.5, "50%", "1 in 2"],
  [0.72, "72%", "7 in 10"],
  [0.9999, "over 99%", "more than 9 in 10"],
  [1, "100%", "more than 9 in 10"],
])("a chance of %d is %s, or %s", (chance, percent, odds) => {
  expect([roughPercent(chance), roughOdds(chance)]).toEqual([percent, odds]);
});

test("days are put as a person would", () => {
  expect([0, 0.2, 0.5, 1.4, 1.5, 12.6, 137].map(roughDays)).toEqual([
    "no time",
    "a few hours",
    "half a day",
    "1 day",
    "2 days",
    "13 days",
    "140 days",
  ]);
});
