import { type HexCard, suitOf } from '../../../../cards/hexadec';
import { leftOf, partnerOf } from '../../seats';
import { beats } from '../../tricks';
import { isHonour } from './agreements';
import { finesseCard } from './finesse';
import {
  above,
  canRuff,
  equals,
  type Holding,
  lowest,
  masters,
  outranks,
  type CardAdvice,
  type Knowledge,
  trickSoFar,
} from './knowledge';
import { firstLead, promisedBy, smallCard } from './signals';
import { combined, enemyRounds, sureTricks } from './suit-value';

/** What following suit comes down to. */
interface Following {
  readonly known: Knowledge;
  readonly holding: Holding;
  /** The cards of the holding that beat all played so far. */
  readonly winners: Holding;
  /** What the next player, if an opponent is still to play, may hold in the suit. */
  readonly threats: Holding;
  small(why: string): CardAdvice;
}

function defendSecond({ known, holding, winners, threats, small }: Following): CardAdvice {
  const { led, winning } = trickSoFar(known);
  const tops = masters(winners, threats);
  const leaders = known.holding(known.trick.leader, led);
  const fromDummy = known.trick.leader === known.dummy;
  if (canRuff(known, leftOf(known.seat), led)) return small('The next hand can ruff, so keep the high cards.');
  if (tops.length > 0) {
    const take = (why: string): CardAdvice => ({ card: lowest(tops), why });
    if (known.needed === 1) return take('Take the trick that beats the contract.');
    if (tops.length > 1 || above(lowest(tops), known.enemy(led)) > 0) return take('Win the trick while it is cheap.');
    const lastChance = known.holding(known.dummy, led).length <= (fromDummy ? 0 : 1) || enemyRounds(known, led) < 2;
    if (known.trump && led !== known.trump && lastChance) return take('Take the winner before it can be ruffed.');
    if (above(winning, threats) === 0) return take('Win, or the card led will hold the trick.');
  }
  const cover = lowest(winners);
  const fromRun = fromDummy && leaders.length > 0 && equals(winning, leaders, [...threats, ...holding]).length > 0;
  const uncatchable = holding.length > above(cover, known.enemy(led)) + 2;
  if (isHonour(winning) && above(winning, threats) <= 3 && (winners.length > 1 || !(fromRun || uncatchable)))
    return { card: cover, why: 'Cover an honour with an honour, to promote a card for the defence.' };
  const run = equals(holding[0], winners, threats);
  if (run.length > 1 && holding.length > 2 && above(run[0], threats) === 1 && led !== known.trump) {
    const how = isHonour(lowest(run)) ? 'Split the honours' : 'Play just high enough';
    return { card: lowest(run), why: `${how}, so that declarer cannot win cheaply.` };
  }
  return small('Second hand plays low.');
}

function defendThird({ known, winners, threats, small }: Following): CardAdvice {
  const { led, winning, ours } = trickSoFar(known);
  const promised = promisedBy(known, partnerOf(known.seat), led);
  const rivals = threats.filter((card) => card !== promised);
  const gain = above(winning, rivals) - above(winners[0], rivals);
  if (ours && gain === 0) return small('Partner’s card is as good as any here.');
  if (ours && promised && above(winners[0], rivals) > 0) return small('Partner’s honour will do the work.');
  const card = lowest(equals(winners[0], winners, rivals));
  if (rivals.length === 0) return { card, why: 'Beat the cards played as cheaply as possible.' };
  const [dummyTop] = known.holding(known.dummy, led);
  const lesser = winners.find((held) => dummyTop && outranks(dummyTop, held) && isHonour(held));
  const overDummy = leftOf(known.seat) !== known.dummy && lesser && outranks(card, dummyTop) && !known.trump;
  if (overDummy && above(lesser, rivals) <= above(card, rivals) + 1 && !(ours && isHonour(winning)))
    return { card: lesser, why: 'Keep the higher honour over dummy’s.' };
  return { card, why: 'Third hand plays high, with the lowest card that does the job.' };
}

function declareSecond({ known, holding, winners, threats, small }: Following): CardAdvice {
  const { led, winning } = trickSoFar(known);
  const fourth = known.holding(partnerOf(known.seat), led);
  const [tops, topsBehind] = [winners, fourth].map((cards) => masters(cards, [winning, ...threats]));
  if (canRuff(known, leftOf(known.seat), led)) return small('The next hand can ruff, so keep the high cards.');
  if (tops.length > 0) {
    const take = (why: string): CardAdvice => ({ card: lowest(tops), why });
    if (topsBehind.length > 0)
      return (holding.length < fourth.length && tops.length >= holding.length - 1) ||
        above(lowest(tops), known.enemy(led)) > 0
        ? take('Win in this hand, and keep the other’s high cards.')
        : small('The other hand will win the trick.');
    const finesse = winners.find((card) => above(card, threats) === 1);
    const guardBehind = fourth.length > 1 && outranks(fourth[0], winning) && above(fourth[0], threats) === 1;
    if (guardBehind && holding.length > 1) return small('Let the lead run round to the other hand’s honour.');
    if (canRuff(known, partnerOf(known.seat), led)) return take('Win, and throw a loser from the other hand.');
    if (finesse && tops.length === 1 && fourth.length > 1)
      return { card: finesse, why: 'Finesse, in case the leader holds the missing honour.' };
    return holdUp(known, holding) ?? take('Win the trick: the other hand cannot.');
  }
  if (topsBehind.length > 0 && !(isHonour(winning) && holding.length === 2))
    return small('The other hand can win the trick.');
  if (canRuff(known, partnerOf(known.seat), led)) return small('The other hand can ruff.');
  const best = lowest(equals(winners[0], winners, threats));
  const betterBehind = fourth.length > 0 && above(fourth[0], threats) <= above(best, threats) + 1;
  if (isHonour(winning) && above(winning, threats) <= 2)
    return { card: lowest(winners), why: 'Cover the honour, to promote a lower card.' };
  if (above(best, threats) <= 2 && !betterBehind && topsBehind.length === 0)
    return { card: best, why: 'Try the honour now, in case the leader holds the higher cards.' };
  return small('Second hand plays low.');
}

/** At no trump, a lone stopper is kept back until one defender is likely to be out of the suit. */
function holdUp(known: Knowledge, holding: Holding): CardAdvice | undefined {
  const { led, winning } = trickSoFar(known);
  const enemy = known.enemy(led);
  const ours = combined(known, led);
  const lone = masters(ours, [winning, ...enemy]).length === 1 && above(ours[1] ?? ours[0], enemy) > 1;
  const sure = sureTricks(known);
  const round = known.view.tricks.filter(({ cards }) => suitOf(cards[0]) === led).length;
  const canAfford = known.needed < known.view.handSizes[known.seat] - 1 && sure < known.needed;
  if (known.trump || !lone || !canAfford || holding.length < 2 || above(holding[0], enemy) > 0) return undefined;
  if (round > 1 || enemy.length < 6 || firstLead(known, led)?.trick.leader === known.seat) return undefined;
  return { card: lowest(holding), why: 'Hold up the only stopper, to cut the defenders off from each other.' };
}

function declareThird({ known, holding, winners, threats, small }: Following): CardAdvice {
  const { led, winning, ours } = trickSoFar(known);
  const opposite = known.holding(partnerOf(known.seat), led);
  if (ours && above(winning, threats) === 0) {
    const runs =
      opposite.length === 0 && holding.length > 1 && masters(holding, threats).length > enemyRounds(known, led);
    return runs && winners.length === holding.length
      ? { card: lowest(holding), why: 'Overtake, to run the suit.' }
      : small('The card led is high enough.');
  }
  const tops = masters(winners, threats);
  const finesse = finesseCard(known, led, ours ? [...winners, winning] : winners, threats);
  if (finesse === winning) return small('Let the card run: a finesse against the second hand.');
  if (finesse) return { card: finesse, why: 'Finesse, in case the second hand holds the missing honour.' };
  if (tops.length > 0) return { card: lowest(tops), why: 'Win with the lowest card that is sure to hold.' };
  const best: HexCard = lowest(equals(winners[0], winners, threats));
  if (ours && above(winning, threats) <= above(best, threats) + (isHonour(winning) ? 1 : 0))
    return small('The card led will force out a high card.');
  return { card: best, why: 'Play high, to win or to force out a higher card.' };
}

/** Declarer's short hand throws a high card under a winner when the long hand can run the suit alone. */
function unblock(known: Knowledge, holding: Holding): CardAdvice | undefined {
  const { led, winning } = trickSoFar(known);
  const [long, enemy] = [known.holding(partnerOf(known.seat), led), known.enemy(led)];
  const card = holding.find((held) => outranks(winning, held));
  if (!card || led === known.trump || card === lowest(holding) || long.length < holding.length) return undefined;
  const stillOut =
    enemy.length - (known.trick.cards.length === 2 && known.holding(leftOf(known.seat), led).length > 0 ? 1 : 0);
  const runsAlone = masters([winning, ...long], enemy).length > Math.min(stillOut, long.length);
  return runsAlone && outranks(card, long[holding.length - 2])
    ? { card, why: 'Unblock, so that the other hand can run the suit.' }
    : undefined;
}

/** The card to play when the hand can follow suit. */
export function follow(known: Knowledge): CardAdvice {
  const { led, winning, ours } = trickSoFar(known);
  const turn = known.trick.cards.length;
  const holding = known.holding(known.seat, led);
  const winners = holding.filter((card) => beats(card, winning, known.contract.strain));
  const small = (why: string): CardAdvice => smallCard(known, led, why);
  const unblocking = ours && known.declaring ? unblock(known, holding) : undefined;
  if (unblocking) return unblocking;
  if (ours && turn === 3) return small('Partner has won the trick.');
  if (winners.length === 0) return small(ours ? 'Partner’s card is winning.' : 'Nothing here beats the cards played.');
  if (turn === 3) {
    const held = known.declaring ? holdUp(known, holding) : undefined;
    return held ?? { card: lowest(winners), why: 'Win the trick as cheaply as possible.' };
  }
  const following = { known, holding, winners, threats: known.holding(leftOf(known.seat), led), small };
  if (turn === 1) return known.declaring ? declareSecond(following) : defendSecond(following);
  return known.declaring ? declareThird(following) : defendThird(following);
}
