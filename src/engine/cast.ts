import { type Level, LEVELS, type Style, type Thinking } from './brain';
import { seededRandom } from './random';

/** The deck's six faces, from the weakest player to the strongest. */
export const CHARACTERS = ['A', 'B', 'C', 'D', 'E', 'F'] as const;
export type Character = (typeof CHARACTERS)[number];

interface Part {
  readonly title: string;
  /** What its seat is called. */
  readonly name: string;
  readonly level: Level;
  /** The share of its decisions that it makes as the level below would. */
  readonly slips?: number;
  readonly style?: Style;
}

export const CAST: Readonly<Record<Character, Part>> = {
  A: { title: 'Alpha User', name: 'Alpha', level: 'easy', style: { looseness: 0.8, boldness: -0.8, memory: 0.5 } },
  B: { title: 'Beta Tester', name: 'Beta', level: 'easy', style: { looseness: 0.3, boldness: 0.5, memory: 1.5 } },
  C: {
    ...{ title: 'Cys. An.', name: 'Cys', level: 'normal', slips: 0.4 },
    style: { looseness: -0.5, boldness: -0.4, memory: 3 },
  },
  D: { title: 'Developer', name: 'Dev', level: 'normal', style: { looseness: 0.15, boldness: 0.25, memory: 8 } },
  E: { title: 'Exec. Ast.', name: 'Exec', level: 'strong', slips: 0.4, style: { looseness: -0.2 } },
  F: { title: 'First CEO', name: 'CEO', level: 'strong' },
};

export interface Bot {
  readonly level: Level;
  readonly character?: Character;
}

/** No brain draws from this stream of a seed. */
const SLIP_STREAM = -1;

/** How a bot is to make the decision that has this seed. */
export function thinkingOf({ level, character }: Bot, seed: number): Thinking {
  if (!character) return { level, seed };
  const { level: best, slips = 0, style } = CAST[character];
  const isSlip = seededRandom(seed, SLIP_STREAM)() < slips;
  return { level: LEVELS[LEVELS.indexOf(best) - Number(isSlip)], seed, ...(style && { style }) };
}
