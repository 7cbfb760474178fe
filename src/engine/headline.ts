/** So many characters fit in the header's two lines on any phone. */
export const HEADLINE_ROOM = 60;
const LONGEST_NAME = 12;

/** The first of these that fits in the header, or else the last. */
export const fitting = (...lines: readonly string[]): string =>
  lines.find(({ length }) => length <= HEADLINE_ROOM) ?? lines[lines.length - 1];

/** A name for the header. A long one loses its end, so that the news does not. */
export function shortName(name: string): string {
  const letters = name.match(/\P{M}\p{M}*/gu) ?? [];
  if (letters.length <= LONGEST_NAME) return name;
  const start = letters.slice(0, LONGEST_NAME - 1).join('');
  return `${start.trimEnd()}…`;
}
