import type { Contract } from './auction';
import { GAME_POINTS, type Score, scoreContract } from './scoring';
import { type BySide, bySide, otherSide, type Side, sideOf } from './seats';

export interface SheetEntry extends Score {
  /** The hand's index, from 0. Null for the bonus that ends the rubber, which is no hand's. */
  readonly hand: number | null;
  /** The games won before it, by both sides: a sheet rules a line under each game. */
  readonly game: number;
}

export interface HandResult {
  readonly hand: number;
  readonly contract: Contract;
  /** Those of declarer's side. */
  readonly tricks: number;
  /** Whether it gave declarer's side a game. */
  readonly game: boolean;
}

export interface Rubber {
  /** In a short game, the most hands that are played. One that is passed out does not count. */
  readonly limit?: number;
  /** In the order of scoring. */
  readonly sheet: readonly SheetEntry[];
  /** Of every hand that was not passed out. */
  readonly results: readonly HandResult[];
  /** The side that won each game, in order. */
  readonly games: readonly Side[];
  /** Below the line, towards the next game. */
  readonly partScores: BySide<number>;
  readonly totals: BySide<number>;
}

export const NEW_RUBBER: Rubber = { sheet: [], results: [], games: [], partScores: [0, 0], totals: [0, 0] };

export const gamesWon = (rubber: Rubber, side: Side): number => rubber.games.filter((won) => won === side).length;
export const isVulnerable = (rubber: Rubber, side: Side): boolean => rubber.games.includes(side);
export const isRubberWon = (rubber: Rubber): boolean => gamesWon(rubber, 0) === 2 || gamesWon(rubber, 1) === 2;
/** Won, or with the last hand of a short game played. */
export const isFinished = (rubber: Rubber): boolean => isRubberWon(rubber) || rubber.results.length === rubber.limit;
/** From 1. In a short game, a hand that is passed out leaves its number to the next. */
export const handNumber = ({ limit, results }: Rubber, handIndex: number): number =>
  1 + (limit ? results.filter(({ hand }) => hand < handIndex).length : handIndex);
/** "2", or in a short game "2 of 4". */
export const handCount = (rubber: Rubber, handIndex: number): string =>
  `${handNumber(rubber, handIndex)}${rubber.limit ? ` of ${rubber.limit}` : ''}`;
/** What the whole is called. A short game is not called a game, since a side wins games within it. */
export const matchName = ({ limit }: Rubber): string => (limit ? 'match' : 'rubber');
/** What the end of the rubber scored, whether it was won or left unfinished. */
export const closingBonus = (rubber: Rubber): Score | undefined => rubber.sheet.find(({ hand }) => hand === null);

const sum = (scores: readonly Score[]): number => scores.reduce((total, score) => total + score.points, 0);

function entered(rubber: Rubber, hand: SheetEntry['hand'], scores: readonly Score[]): Rubber {
  return {
    ...rubber,
    sheet: [...rubber.sheet, ...scores.map((score) => ({ ...score, hand, game: rubber.games.length }))],
    totals: bySide((side) => rubber.totals[side] + sum(scores.filter((score) => score.side === side))),
  };
}

const bonus = (side: Side, points: number, explanation: string): Score => ({
  side,
  line: 'above',
  points,
  reason: { for: 'rubber', explanation },
});

const rubberBonus = (rubber: Rubber, side: Side): Score =>
  isVulnerable(rubber, otherSide(side))
    ? bonus(side, 800, 'The rubber, won by two games to one.')
    : bonus(side, 1200, 'The rubber, won by two games to none.');

/** The rubber after a hand in which declarer's side took so many tricks. */
export function afterHand(rubber: Rubber, hand: number, contract: Contract, tricks: number): Rubber {
  const declaring = sideOf(contract.declarer);
  const vulnerable = isVulnerable(rubber, declaring);
  const scores = scoreContract(contract, tricks, vulnerable);
  const below = rubber.partScores[declaring] + sum(scores.filter((score) => score.line === 'below'));
  const game = below >= GAME_POINTS;
  const closing = game && vulnerable ? [rubberBonus(rubber, declaring)] : [];
  const after: Rubber = {
    ...entered(entered(rubber, hand, scores), null, closing),
    results: [...rubber.results, { hand, contract, tricks, game }],
    games: game ? [...rubber.games, declaring] : rubber.games,
    partScores: game ? [0, 0] : bySide((side) => (side === declaring ? below : rubber.partScores[side])),
  };
  return isFinished(after) && !isRubberWon(after) ? afterQuitting(after) : after;
}

/** What quitting now would score; undefined while neither side has a game. */
export function quittingBonus(rubber: Rubber): Score | undefined {
  const side = rubber.games.at(-1);
  if (side === undefined) return undefined;
  return isVulnerable(rubber, otherSide(side))
    ? bonus(side, 160, 'The later game of an unfinished rubber.')
    : bonus(side, 480, 'The only game of an unfinished rubber.');
}

export function afterQuitting(rubber: Rubber): Rubber {
  const score = quittingBonus(rubber);
  return score ? entered(rubber, null, [score]) : rubber;
}
