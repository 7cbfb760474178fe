/** Yields numbers in [0, 1). */
export type Random = () => number;

/** sfc32, seeded as numbered deals require. Its output must never change: saved games depend on it. */
export function seededRandom(seed: number, stream = 0): Random {
  let a = seed | 0;
  let b = stream | 0;
  let c = 0x9e3779b9 | 0;
  let d = 1;
  const next: Random = () => {
    const t = (a + b + d) | 0;
    d = (d + 1) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + t) | 0;
    return (t >>> 0) / 2 ** 32;
  };
  for (let i = 0; i < 15; i++) next();
  return next;
}

export const randomBelow = (random: Random, limit: number): number => Math.floor(random() * limit);

export const pick = <T>(items: readonly T[], random: Random): T => items[randomBelow(random, items.length)];

export function shuffled<T>(items: readonly T[], random: Random): T[] {
  const result = [...items];
  for (let i = result.length - 1; i > 0; i--) {
    const j = randomBelow(random, i + 1);
    [result[i], result[j]] = [result[j], result[i]];
  }
  return result;
}

/** A 32-bit hash of two whole numbers, from which neither can be read. */
export const hashPair = (first: number, second: number): number =>
  randomBelow(seededRandom(first ^ 0x5bd1e995, ~second), 2 ** 32);
