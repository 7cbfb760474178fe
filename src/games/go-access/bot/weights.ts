import type { Aim } from './choice';
import type { Traits } from './prospects';

/** What each trait of an ask is worth to the strong bot. test/tools/go-access-tune.ts fits `books` and `out`. */
export const WEIGHTS: Readonly<Record<Aim, Partial<Traits>>> = {
  books: {
    chance: 12.8,
    makesBook: 7.4,
    emptiesTarget: -2.9,
    sure: -2.1,
    sureOfBook: 1.9,
    chanceLate: 8.5,
    chanceWithDraw: -2,
    chanceWithRival: 2.2,
    tells: -6.4,
    tellsOfTwo: -5.4,
    tellsOfMore: -8.5,
    tellsEarly: 4.6,
    tellsAndGains: 5.1,
    tellsForPart: -2.7,
    rivalLearns: -0.2,
    rivalKnows: -2.6,
    lacksOne: 4.4,
    lacksTwo: 2.4,
    longBook: -0.2,
    shortBook: -5.1,
  },
  out: {
    chance: 5.6,
    makesBook: 5.1,
    emptiesTarget: -9.3,
    sure: 1,
    sureOfBook: -2.8,
    chanceLate: 5.6,
    chanceWithDraw: -6.8,
    chanceWithRival: -2,
    tells: -1.7,
    tellsOfTwo: 2.2,
    tellsOfMore: -1.1,
    tellsEarly: 1.7,
    tellsAndGains: 0.9,
    tellsForPart: 1.1,
    rivalLearns: 9.8,
    rivalKnows: 2.2,
    lacksOne: -0.5,
    lacksTwo: -2.8,
    longBook: -0.5,
    shortBook: 0.5,
  },
  // Cards that make no book only rid the rival of them, and a book means asking again, so a refusal is best. Critters
  // are the exception: asking for one's own is a way to be refused.
  duel: { chance: -13, makesBook: 10, gainsCritter: 14, tells: -0.2 },
};
