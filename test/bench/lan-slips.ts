// The cards of a finished hand that cost a trick with all hands open, by which the bots' play is measured.
import { type HexCard, inDeckOrder } from '../../src/cards/hexadec';
import type { Budget } from '../../src/engine/brain';
import type { Seat } from '../../src/engine/game';
import { leftOf, sideOf } from '../../src/games/lan/seats';
import type { LanView } from '../../src/games/lan/state';
import { playableCards, type WonTrick } from '../../src/games/lan/tricks';
import { type Solver, startSolver } from '../../src/games/lan/solver/solver';

/** A card that cost its side a trick or more, with all hands open. */
export interface Slip {
  /** The index in the view's `tricks`. */
  readonly trick: number;
  /** The seat that held the card, which may be dummy. */
  readonly seat: Seat;
  readonly card: HexCard;
  readonly lost: number;
  /** Every card that would have lost nothing. */
  readonly better: readonly HexCard[];
}

export interface Review {
  /** In the order of play. */
  readonly slips: readonly Slip[];
  /** How many tricks were examined, counting back from the last: 16 for the whole hand. */
  readonly reached: number;
}

/** The slips of `tricks[index]`, given the tricks that North–South take after it with best play. */
function slipsIn(solver: Solver, tricks: readonly WonTrick[], index: number, later: number): Slip[] {
  const { leader, cards, winner } = tricks[index];
  const left = tricks.length - index;
  const hands: HexCard[][] = [[], [], [], []];
  for (const trick of tricks.slice(index + 1))
    trick.cards.forEach((card, turn) => hands[leftOf(trick.leader, turn)].push(card));
  const slips: Slip[] = [];
  let northSouth = later + (sideOf(winner) === 0 ? 1 : 0);
  for (let turn = 3; turn >= 0; turn--) {
    const [seat, card, trick] = [leftOf(leader, turn), cards[turn], { leader, cards: cards.slice(0, turn) }];
    hands[seat].push(card);
    const position = solver.open({ hands, trick });
    const taken = sideOf(seat) === 0 ? northSouth : left - northSouth;
    if (!position.takes(taken + 1)) continue;
    const best = position.tricks(taken + 1);
    const better = playableCards(hands[seat], trick).filter((other) => position.takes(best, other));
    slips.unshift({ trick: index, seat, card, lost: best - taken, better: inDeckOrder(better) });
    northSouth = sideOf(seat) === 0 ? best : left - best;
  }
  return slips;
}

/** The cards that cost a trick in a finished hand, from the last trick back as far as the budget reaches. */
export function review({ contract, tricks, dealt }: LanView, budget: Budget): Review {
  if (!contract || !dealt) return { slips: [], reached: 0 };
  const solver = startSolver(contract.strain, tricks.length);
  const slips: Slip[] = [];
  let reached = 0;
  for (let later = 0; reached < tricks.length; reached++) {
    const index = tricks.length - 1 - reached;
    const found = solver.within(budget.nodes, () => slipsIn(solver, tricks, index, later));
    if (!found) break;
    slips.unshift(...found);
    later += sideOf(tricks[index].winner) === 0 ? 1 : 0;
    for (const { seat, lost } of found) later += sideOf(seat) === 0 ? lost : -lost;
  }
  return { slips, reached };
}
