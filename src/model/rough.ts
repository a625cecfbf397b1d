// An estimate is good to a factor of two, so nothing here shows more than two digits.

const twoDigits = (value: number) => Number(value.toPrecision(2));
const { format: written } = new Intl.NumberFormat("en-US", { maximumFractionDigits: 2 });

export const roughAmount = (amount: number) => Math.round(twoDigits(amount));

/** "$48,000" or "$1.2 million". */
export function roughDollars(amount: number): string {
  const rounded = roughAmount(amount);
  if (rounded >= 1e9) return `$${written(rounded / 1e9)} billion`;
  return rounded >= 1e6 ? `$${written(rounded / 1e6)} million` : `$${written(rounded)}`;
}

/** "$4,000 to $9,000", or one amount where both ends round to it. */
export const roughRange = ({ low, high }: { low: number; high: number }) =>
  [...new Set([low, high].map(roughDollars))].join(" to ");

const COMPACT = new Intl.NumberFormat("en-US", { notation: "compact", maximumSignificantDigits: 2 });

/** "$48K", where there is little room. */
export const shortDollars = (amount: number) => `$${COMPACT.format(Math.round(amount))}`;

const shownPercent = (percent: number) =>
  percent < 0.95 ? Number(percent.toFixed(1)) : Math.round(twoDigits(percent));

/** "7%" or "0.4%". Never 0% or 100% for what is only unlikely or likely. */
export function roughPercent(share: number): string {
  const percent = share * 100;
  if (percent > 0 && percent < 0.095) return "under 0.1%";
  if (percent >= 99.5 && percent < 100) return "over 99%";
  return `${written(shownPercent(percent))}%`;
}

/** A chance as "1 in 14", which people misjudge less than a percentage. */
export function roughOdds(chance: number): string {
  // Too few simulated incidents lie further out to tell one chance from another.
  if (chance < 1e-4) return "less than 1 in 10,000";
  if (chance >= 0.95) return "more than 9 in 10";
  // From the percentage as it is shown, or 9.5% would read as both 10% and 1 in 11.
  const percent = chance < 0.00095 ? chance * 100 : shownPercent(chance * 100);
  return percent > 55 ? `${Math.round(percent / 10)} in 10` : `1 in ${written(Math.round(twoDigits(100 / percent)))}`;
}

export function roughDays(days: number): string {
  if (days < 0.02) return "no time";
  if (days < 0.35) return "a few hours";
  if (days < 0.75) return "half a day";
  return days < 1.5 ? "1 day" : `${Math.round(twoDigits(days))} days`;
}
