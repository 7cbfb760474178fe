import { type Suit, SUITS, suitOf } from '../../../../cards/hexadec';
import type { Seat } from '../../../../engine/game';
import { bidOf, callerAt } from '../../auction';
import { pointCount, strengthOf, ZIP } from '../../cards';
import { suitName, zipName } from '../../names';
import { SLAM_LEVEL } from '../../scoring';
import { leftOf, partnerOf } from '../../seats';
import { type HandRanges, inferHands } from '../bidding';
import { agreedLead, isHonour, type LeadStyle } from './agreements';
import {
  above,
  bestFirst,
  canRuff,
  enemyCanRuff,
  equals,
  lowest,
  masters,
  outranks,
  type CardAdvice,
  type Knowledge,
  suitsHeld,
} from './knowledge';
import { firstLead, partnersAttitude, promisedBy, roleOf } from './signals';
import { enemyRounds } from './suit-value';

/** Something to be said for a suit, or against it: whether it applies, its weight, and the reason that it gives. */
type Consideration = readonly [applies: boolean, weight: number, why?: string];

const styleWords = (): Readonly<Record<LeadStyle, string>> => ({
  singleton: '',
  sequence: ' The top of touching honours.',
  doubleton: ' The higher of two cards.',
  zip: ` Never low from the ${zipName()} against a suit contract.`,
  low: ' A low card shows an honour.',
  second: ' The second highest, from a weak suit.',
});

/** The card to lead from a suit, and a sentence on the choice where an agreement made it. */
export function leadFrom(known: Knowledge, suit: Suit): CardAdvice {
  const [holding, enemy] = [known.holding(known.seat, suit), known.enemy(suit)];
  if (!firstLead(known, suit)) {
    const { card, style } = agreedLead(holding, roleOf(known, suit));
    return { card, why: suit === known.trump ? '' : styleWords()[style] };
  }
  const higher = above(holding[0], enemy);
  const run = equals(holding[0], holding, enemy).length;
  const high = higher === 0 || (run > 1 && higher <= 2) || (holding.length === 2 && suit !== known.trump);
  return { card: high ? holding[0] : lowest(holding), why: '' };
}

/** What the auction and the leader's own cards say. */
function blindPoints(known: Knowledge, suit: Suit, shown: readonly HandRanges[]): Consideration[] {
  const { seat, trump, contract } = known;
  const [holding, name] = [known.holding(seat, suit), suitName(suit)];
  const { style } = agreedLead(holding, roleOf(known, suit));
  const top = strengthOf(holding[0]);
  const fresh = !firstLead(known, suit);
  const run = style === 'sequence' && fresh;
  if (suit === trump) {
    const safe =
      (run && equals(holding[0], holding, known.enemy(suit)).length > 2) ||
      (!isHonour(holding[0]) && holding.length > 1);
    return [safe ? [true, 0.1, 'A trump lead gives nothing away.'] : [true, -5]];
  }
  const hasBid = (at: Seat): boolean =>
    shown[at].lengths[suit].min >= 4 &&
    known.view.calls.some((call, index) => callerAt(known.view.dealer, index) === at && bidOf(call)?.strain === suit);
  const common: Consideration[] = [
    [hasBid(partnerOf(seat)), 4, `Lead ${name}, the suit that partner bid.`],
    [hasBid(contract.declarer), -3.5],
    [hasBid(known.dummy), -3],
    [run, 1.5 + (top - 11) / 2.5, `The run of honours in ${name} is a safe attack.`],
  ];
  if (!trump) {
    const length = (holding.length - 3) * 0.9 + Math.min(pointCount(holding), 5) / 8;
    return [
      ...common,
      [true, length, holding.length > 3 ? `Lead from length in ${name}, to set the suit up.` : undefined],
    ];
  }
  const wantsRuff = fresh && known.holding(seat, trump).length > 1;
  const bareZip = fresh && top === ZIP && !run;
  return [
    ...common,
    [wantsRuff && holding.length === 1, 4.5, `Lead the singleton in ${name}, hoping for a ruff.`],
    [wantsRuff && holding.length === 2 && !isHonour(holding[0]), 2, `Lead the short ${name}, hoping for a ruff.`],
    [bareZip, contract.level === SLAM_LEVEL ? 2 : -2, `Take the ${zipName()} before declarer can discard.`],
    [fresh && !run && top < ZIP && top >= ZIP - 3, holding.length === 2 ? -2 : -0.8],
  ];
}

/** What dummy, the play so far and partner's signals say. */
function sightedPoints(known: Knowledge, suit: Suit): Consideration[] {
  const { seat, trump, dummy } = known;
  const partner = partnerOf(seat);
  const [holding, enemy, name] = [known.holding(seat, suit), known.enemy(suit), suitName(suit)];
  const dummys = known.holding(dummy, suit);
  const tops = masters(holding, enemy).length;
  if (suit === trump) {
    const ruffsLoom =
      dummys.length > 0 && SUITS.some((side) => side !== trump && known.holding(dummy, side).length < 2);
    return [
      [ruffsLoom && dummys.length <= 3, 1.5, 'Lead a trump, to cut down dummy’s ruffs.'],
      [tops > 0 && tops >= enemy.length, 6, 'Draw declarer’s trumps.'],
    ];
  }
  const ruffed = enemyCanRuff(known, suit);
  const bothRuff = canRuff(known, dummy, suit) && canRuff(known, partnerOf(dummy), suit);
  const rounds = enemyRounds(known, suit);
  const opener = firstLead(known, suit)?.seat;
  const ledBefore = known.view.tricks.some(({ leader, cards }) => leader === seat && suitOf(cards[0]) === suit);
  const attitude = partnersAttitude(known, suit);
  const dummyIsLast = leftOf(seat, 3) === dummy;
  const dummyHigher = dummys.length > 0 ? above(dummys[0], known.holding(partner, suit)) : 0;
  const weakDummy = dummys.length > 0 && dummyHigher > 2;
  const tenace = dummys.length > 1 && isHonour(dummys[1]) && outranks(holding[0], dummys[1]) && tops === 0;
  const partnerRuffs = canRuff(known, partner, suit) && known.holding(partnerOf(dummy), suit).length > 0;
  return [
    [partnerRuffs, 7, `Partner is out of ${name}, and may ruff.`],
    [!trump && tops > 0 && tops >= Math.min(rounds, holding.length - 1), 6, `Run the good ${name}.`],
    [!!trump && tops > 0 && !ruffed, 2, `Cash a winner in ${name} before it goes away.`],
    [!!trump && tops > 0 && !ruffed && opener !== undefined, 3],
    [tops > 0 && dummys.length > tops && above(dummys[0], [...holding, ...known.holding(partner, suit)]) <= tops, -1],
    [tops === 0 && isHonour(holding[0]) && equals(holding[0], holding, enemy).length === 1, trump ? 0 : -1.5],
    [!ruffed && above(holding[0], enemy) === 1 && equals(holding[0], holding, enemy).length > 1, 1.5],
    [opener === partner && !ruffed && !ledBefore, trump ? 1.5 : 4.5, `Return ${name}, the suit that partner led.`],
    [promisedBy(known, partner, suit) !== undefined && !ruffed, 1, `Partner’s lead showed more honours in ${name}.`],
    [ledBefore && !ruffed && attitude >= 0, trump ? 1.2 : 5, `Go on with ${name}.`],
    [attitude > 0 && !ruffed, 3.5, `Partner’s signal asked for ${name}.`],
    [attitude < 0, -1],
    [opener === dummy || opener === partnerOf(dummy), trump ? -1 : -2.5],
    [bothRuff, -8],
    [canRuff(known, dummy, suit), -5],
    [canRuff(known, partnerOf(dummy), suit) && !partnerRuffs, 0.5, 'Make declarer ruff, to shorten the long trumps.'],
    [dummyIsLast && weakDummy, trump ? 3.5 : 2, `Lead up to dummy’s weakness in ${name}.`],
    [dummyIsLast && tenace, -2.5],
    [
      !!trump && !dummyIsLast && dummyHigher > 0 && !weakDummy && dummys.length < 5,
      0.8,
      `Lead through dummy’s ${name}.`,
    ],
    [dummys.length > 4, -3],
  ];
}

/** The top cards of the suit that are likely to be cashed before an opponent can ruff. */
function likelyWinners(known: Knowledge, suit: Suit): number {
  const tops = masters(known.holding(known.seat, suit), known.enemy(suit)).length;
  const rounds = (seat: Seat): number => {
    const { length } = known.holding(seat, suit);
    if (suit === known.trump || known.holding(seat, known.trump).length === 0) return tops;
    return known.hands[seat] ? length : Math.ceil(length / (known.hands[known.dummy] ? 2 : 5));
  };
  return Math.min(tops, rounds(known.dummy), rounds(partnerOf(known.dummy)));
}

/** A lead in each suit, the best first. */
export function defenderLeads(known: Knowledge): CardAdvice[] {
  const shown = inferHands(known.view);
  const enough = known.needed > 0 && SUITS.reduce((sum, suit) => sum + likelyWinners(known, suit), 0) >= known.needed;
  const rated = suitsHeld(known).map((suit) => {
    const all: Consideration[] = [
      [enough && likelyWinners(known, suit) > 0, 20, 'Cash the tricks that should beat the contract.'],
      ...blindPoints(known, suit, shown),
      ...(known.hands[known.dummy] ? sightedPoints(known, suit) : []),
    ];
    const points = all.filter(([applies]) => applies).sort((a, b) => b[1] - a[1]);
    const reason = points.find(([, weight, why]) => weight > 0 && why)?.[2];
    const merit = points.reduce((sum, [, weight]) => sum + weight, 0);
    const holding = known.holding(known.seat, suit);
    if (points[0]?.[1] >= 6 && above(holding[0], known.enemy(suit)) === 0 && reason)
      return { card: holding[0], why: reason, merit };
    const { card, why } = leadFrom(known, suit);
    const name = suitName(suit);
    const isWinner = above(card, known.enemy(suit)) === 0 && !enemyCanRuff(known, suit);
    const lastResort = isWinner
      ? `Take a winner in ${name}.`
      : `A lead in ${name} is the least likely to cost a trick.`;
    return { card, why: (reason ?? lastResort) + why, merit };
  });
  return bestFirst(rated);
}
