import type { Spread } from "../../model/estimate.ts";

export function sum(values: ArrayLike<number>): number {
  let total = 0;
  for (let index = 0; index < values.length; index++) total += values[index] as number;
  return total;
}

export const mean = (values: Float64Array) => sum(values) / values.length;

/** A rising copy of values that are never negative. Their bits sort as whole numbers do, in half the time. */
export function rising(values: Float64Array): Float64Array {
  const copy = values.slice();
  new BigInt64Array(copy.buffer).sort();
  return copy;
}

/** How many of the rising `values` are above `threshold`. */
export function countAbove(values: Float64Array, threshold: number): number {
  let [low, high] = [0, values.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((values[middle] as number) > threshold) high = middle;
    else low = middle + 1;
  }
  return values.length - low;
}

/** Each frequency's share of them all. With no incidents at all, every kind counts alike. */
export function sharesOf(frequencies: number[]): number[] {
  const total = sum(frequencies);
  return frequencies.map((frequency) => (total > 0 ? frequency / total : 1 / frequencies.length));
}

export const weighted = (shares: number[], values: number[]) =>
  sum(values.map((value, index) => value * (shares[index] as number)));

/** The spread of several rising samples taken together, each in its share. */
export function spreadOf(samples: Float64Array[], shares = [1], means = samples.map(mean)): Spread {
  const shareAbove = (threshold: number) =>
    weighted(
      shares,
      samples.map((sample) => countAbove(sample, threshold) / sample.length),
    );
  const largest = Math.max(...samples.map((sample) => sample.at(-1) as number));
  function exceededBy(share: number): number {
    if (shareAbove(0) <= share) return 0;
    let [low, high] = [0, largest];
    // The steps are counted, since the very smallest numbers have nothing between them.
    for (let step = 0; step < 200 && high - low > high * 1e-12; step++) {
      const middle = (low + high) / 2;
      if (shareAbove(middle) > share) low = middle;
      else high = middle;
    }
    return high;
  }
  return {
    mean: weighted(shares, means),
    p05: exceededBy(0.95),
    p50: exceededBy(0.5),
    p95: exceededBy(0.05),
  };
}

/** Whole numbers that add up to the rounded `total`. The largest takes up what rounding the others leaves over. */
export function apportion<Key extends string>(total: number, values: Record<Key, number>): Record<Key, number> {
  const entries = Object.entries<number>(values).map(([key, value]) => [key, Math.round(value)] as [string, number]);
  let excess = sum(entries.map(([, value]) => value)) - Math.round(total);
  for (const entry of entries.toSorted((a, b) => b[1] - a[1])) {
    const taken = Math.min(excess, entry[1]);
    entry[1] -= taken;
    excess -= taken;
  }
  return Object.fromEntries(entries) as Record<Key, number>;
}
