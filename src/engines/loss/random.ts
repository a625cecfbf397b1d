export type Random = () => number;

/** MurmurHash3's finishing step, after which every bit of the result depends on every bit of `bits`. */
function scramble(bits: number): number {
  const once = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

/** Numbers strictly between 0 and 1. Each `stream` of a seed is its own, so that one never shifts another. */
export function randomFrom(seed: number, stream: number): Random {
  // In a typed array, since V8 would allocate for each 32-bit value that a closure held.
  const counter = Int32Array.of(scramble(scramble(seed) + stream));
  return () => {
    const next = ((counter[0] as number) + 0x9e3779b9) | 0;
    counter[0] = next;
    return ((scramble(next) >>> 0) + 0.5) / 2 ** 32;
  };
}

/** The standard normal's quantile, within 0.00045 (Abramowitz and Stegun, 26.2.23). */
function normalQuantile(share: number): number {
  const t = Math.sqrt(-2 * Math.log(Math.min(share, 1 - share)));
  const z = t - (2.515517 + t * (0.802853 + t * 0.010328)) / (1 + t * (1.432788 + t * (0.189269 + t * 0.001308)));
  return share < 0.5 ? -z : z;
}

/** Lognormal draws with a mean of 1, in rising order. One falls in each equal slice of chance, so the tail is never missed. */
export function lognormalDraws(count: number, sigma: number, random: Random): Float64Array {
  const draws = new Float64Array(count);
  for (let slice = 0; slice < count; slice++) {
    draws[slice] = Math.exp(sigma * (normalQuantile((slice + random()) / count) - sigma / 2));
  }
  return draws;
}
