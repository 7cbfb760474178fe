import { bookOfKind } from '../books';
import { legalAsks } from '../rules';
import type { Ask, View } from '../state';
import { aimOf, gainsByWaiting, openAsks, wantedAsks } from './choice';
import { ANY_CRITTER, indexOfKind, type Memory } from './memory';
import { estimate, lacking, RECIPES, type Odds } from './odds';

export const AS_GOOD_AS_SURE = 0.98;
export const LOW_DRAW = 6;
export const FULL_DRAW = 48;

/** What is to be said for and against an ask, each from 0 to 1. */
export interface Traits {
  /** That it brings cards; that it makes a book; that it takes the target's last card. */
  readonly chance: number;
  readonly makesBook: number;
  readonly emptiesTarget: number;
  /** That it brings a critter, and no book. */
  readonly gainsCritter: number;
  /** It is as good as sure; and the rest of the book is placed too. */
  readonly sure: number;
  readonly sureOfBook: number;
  /** The chance, where the Draw is all but gone; where some of the kind may be in the Draw, or with a third seat. */
  readonly chanceLate: number;
  readonly chanceWithDraw: number;
  readonly chanceWithRival: number;
  /** It tells the table that the asker holds some of the book; two of it; more; while the Draw is high. */
  readonly tells: number;
  readonly tellsOfTwo: number;
  readonly tellsOfMore: number;
  readonly tellsEarly: number;
  /** It tells, and brings cards; it tells, for sure cards that leave the book open. */
  readonly tellsAndGains: number;
  readonly tellsForPart: number;
  /** That a third seat holds the kind, where the ask tells, and where the table knew already. */
  readonly rivalLearns: number;
  readonly rivalKnows: number;
  /** The book lacks one card; two; it is the book of six; a book of two. */
  readonly lacksOne: number;
  readonly lacksTwo: number;
  readonly longBook: number;
  readonly shortBook: number;
}

export interface Prospect {
  readonly ask: Ask;
  readonly traits: Traits;
}

export function traitsOf(view: View, { dossiers, inPlay }: Memory, odds: Odds, ask: Ask): Traits {
  const { target } = ask;
  const kind = indexOfKind(ask.kind);
  const ofBook = (counts: readonly number[]): number => RECIPES[kind].reduce((sum, part) => sum + counts[part.kind], 0);
  const isCritter = ((ANY_CRITTER >> kind) & 1) === 1;
  const own = dossiers[view.seat];
  const shown = dossiers[target].shown[kind];

  const chance = odds.chance[target][kind];
  const sure = Number(chance > AS_GOOD_AS_SURE);
  const held = ofBook(odds.held);
  const lacks = lacking(odds.held, kind);
  const placed = inPlay.map((count, index) => count - odds.unplaced[index]);
  const allPlaced = Number(lacking(placed, kind) === 0);
  const tells = Number(ofBook(own.shown) === 0 && !(isCritter && own.hasCritter));
  const isThird = (seat: number): boolean => seat !== target && seat !== view.seat;
  const rival = 1 - odds.chance.reduce((none, kinds, seat) => (isThird(seat) ? none * (1 - kinds[kind]) : none), 1);
  const inHands = odds.share.reduce((sum, kinds) => sum + kinds[kind], 0);
  const isLastCritter = lacks === 1 && odds.held[kind] === 0;

  return {
    chance,
    makesBook: isCritter ? chance * Number(isLastCritter) : odds.share[target][kind] ** Math.max(0, lacks - shown),
    gainsCritter: chance * Number(isCritter && !isLastCritter),
    emptiesTarget: chance * Number(view.handSizes[target] <= Math.max(1, shown)),
    sure,
    sureOfBook: sure * allPlaced,
    chanceLate: chance * Number(view.drawSize < LOW_DRAW),
    chanceWithDraw: chance * (1 - Math.min(1, inHands) ** odds.unplaced[kind]),
    chanceWithRival: chance * rival,
    tells,
    tellsOfTwo: tells * Number(held === 2),
    tellsOfMore: tells * Number(held > 2),
    tellsEarly: tells * Math.min(1, view.drawSize / FULL_DRAW),
    tellsAndGains: tells * chance,
    tellsForPart: tells * sure * (1 - allPlaced),
    rivalLearns: tells * rival,
    rivalKnows: (1 - tells) * rival,
    lacksOne: Number(lacks === 1),
    lacksTwo: Number(lacks === 2),
    longBook: Number(ask.kind === 'jcl'),
    shortBook: Number(['access', 'hackers'].includes(bookOfKind(ask.kind))),
  };
}

/**
 * The asks worth weighing. In a duel these include asks that must fail, for as long as failing draws a card. Whoever
 * gains by waiting may even ask for a critter that they hold.
 */
export function prospects(view: View, memory: Memory): Prospect[] {
  const odds = estimate(view, memory);
  const weigh = (ask: Ask): Prospect => ({ ask, traits: traitsOf(view, memory, odds, ask) });
  if (aimOf(view) === 'duel' && view.drawSize > 0)
    return (gainsByWaiting(view) ? legalAsks : wantedAsks)(view).map(weigh);
  const all = openAsks(view, memory).map(weigh);
  const hopeful = all.filter(({ traits }) => traits.chance > 0);
  return hopeful.length > 0 ? hopeful : all;
}
