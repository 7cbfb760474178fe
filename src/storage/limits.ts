import { grouped, quoted } from '../engine/words';
import { isObject } from './format';

// Each is far beyond anything that a person plays or that a screen keeps. See docs/formats.md.
export const MOST_MOVES = 100_000;
const MOST_STAND_INS = 2000;
const DEEPEST = 32;
const LONGEST_SCREEN = 100_000;

const MOST_ENTRIES = {
  moves: MOST_MOVES,
  automatic: MOST_MOVES,
  given: MOST_MOVES,
  standIns: MOST_STAND_INS,
  seats: 100,
};

const overLimit = (fault: string, limit: number): string => `${fault}, and the limit is ${grouped(limit)}.`;

export const tooManyMoves = (count: number): string => overLimit(`It has ${grouped(count)} moves`, MOST_MOVES);

const goesBelow = (data: unknown, levels: number): boolean =>
  isObject(data) && (levels === 0 || Object.values(data).some((inner) => goesBelow(inner, levels - 1)));

/** Copying or storing data that is nested without end overflows the stack. */
export const isTooDeep = (data: unknown): boolean => goesBelow(data, DEEPEST);

export const tooDeep = (subject: string): string => `${subject} is nested deeper than the limit of ${DEEPEST} levels.`;

/** A damaged record may hold what JSON cannot. */
export function jsonOf(data: unknown): string {
  try {
    return JSON.stringify(data) ?? 'null';
  } catch (error) {
    return JSON.stringify(`Not JSON: ${String(error)}`);
  }
}

/** The limit that a would-be saved game is past, as a sentence. It looks at no move. */
export function excessOf(data: unknown): string | undefined {
  if (!isObject(data)) return undefined;
  for (const [field, most] of Object.entries(MOST_ENTRIES)) {
    const list = data[field];
    if (!Array.isArray(list) || list.length <= most) continue;
    if (field === 'moves') return tooManyMoves(list.length);
    return overLimit(`Its ${quoted(field)} has ${grouped(list.length)} entries`, most);
  }
  if (isTooDeep(data.screen)) return tooDeep('Its “screen”');
  const { length } = jsonOf(data.screen);
  return length > LONGEST_SCREEN
    ? overLimit(`Its “screen” has ${grouped(length)} characters`, LONGEST_SCREEN)
    : undefined;
}
