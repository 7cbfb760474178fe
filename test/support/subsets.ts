/** Every way to take `count` of the items. */
export function* subsets<T>(items: readonly T[], count: number): Generator<T[]> {
  if (count === 0) return yield [];
  for (const [at, item] of items.entries())
    for (const rest of subsets(items.slice(at + 1), count - 1)) yield [item, ...rest];
}
