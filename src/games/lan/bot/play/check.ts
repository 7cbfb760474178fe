// A last look at the chosen card, in case another is plainly better.
import { type HexCard, suitOf } from '../../../../cards/hexadec';
import { seededRandom } from '../../../../engine/random';
import { strengthOf } from '../../cards';
import { partnerOf } from '../../seats';
import { guessTricks } from '../../solver/guess';
import { type Solver, startSolver } from '../../solver/solver';
import { beats } from '../../tricks';
import { describeCard } from './describe';
import { everyLayout, type Layout, layouts } from './imagine';
import { above, type CardAdvice, type Holding, type Knowledge, trickSoFar } from './knowledge';

/** The tricks left from which every card is checked, and from which a wasteful one is. */
const LAST_TRICKS = 4;
const LATE_TRICKS = 9;
/** Twelve cards lie in at most 924 ways. With more to place, a sample stands for them all. */
const MOST_UNPLACED = 12;
const SAMPLE = 40;
/** A check that needs more is given up. */
const NODES = 400_000;

/** Whether the card throws a winner away, or takes a trick that partner's winner could. */
function looksWasteful(known: Knowledge, card: HexCard): boolean {
  if (known.trick.cards.length === 0) return false;
  const { led, winning, ours } = trickSoFar(known);
  const isWinner = (held: HexCard): boolean => above(held, known.enemy(suitOf(held))) === 0;
  if (!beats(card, winning, known.contract.strain)) return suitOf(card) !== led && isWinner(card);
  if (suitOf(card) === led) return ours && isWinner(winning);
  const toCome = known.declaring && known.trick.cards.length === 1 ? known.holding(partnerOf(known.seat), led) : [];
  return ours || toCome.some(isWinner);
}

function layoutsToCheck(known: Knowledge): Layout[] {
  const imagined = layouts(known, seededRandom(0));
  return everyLayout(known, MOST_UNPLACED) ?? Array.from({ length: SAMPLE }, () => imagined.next().value);
}

/** Of the rivals that never take fewer tricks than the card, the one that most often takes more. */
function betterCard(known: Knowledge, card: HexCard, rivals: Holding, solver: Solver): HexCard | undefined {
  const { trick, contract } = known;
  let left = rivals.map((rival) => ({ rival, gains: 0 }));
  let tricks: number | undefined;
  for (const hands of layoutsToCheck(known)) {
    const position = solver.open({ hands, trick });
    const taken = position.tricks(tricks ?? guessTricks({ hands, trick }, contract.strain), card);
    left = left.filter(({ rival }) => position.takes(taken, rival));
    if (left.length === 0) return undefined;
    for (const entry of left) if (position.takes(taken + 1, entry.rival)) entry.gains++;
    tricks = taken;
  }
  const best = left.reduce((leader, entry) => (entry.gains > leader.gains ? entry : leader));
  return best.gains > 0 ? best.rival : undefined;
}

/** The play, unless one of the allowed cards does as well on every layout, double dummy, and better on some. */
export function checked(known: Knowledge, play: CardAdvice, allowed: Holding): CardAdvice {
  const left = known.view.handSizes[known.seat];
  if (left > (looksWasteful(known, play.card) ? LATE_TRICKS : LAST_TRICKS)) return play;
  const rivals = allowed.filter((card) => card !== play.card).sort((a, b) => strengthOf(a) - strengthOf(b));
  const solver = startSolver(known.contract.strain, left);
  const card = solver.within(NODES, () => betterCard(known, play.card, rivals, solver));
  return card ? { card, why: `${describeCard(known, card)}. That may gain a trick, and should lose none.` } : play;
}
