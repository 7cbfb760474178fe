// Simple players of puzzles. None is told what the solver knows.
import { SUITED_DECK, SUITS } from '../../src/cards/hexadec';
import type { Level } from '../../src/engine/brain';
import { pick, type Random } from '../../src/engine/random';
import { afterStep, legalSteps, makeMove, type Position, scoreOf } from '../../src/games/bisley/position';
import { settled } from '../../src/games/bisley/puzzle/line';
import { tricksNeeded } from '../../src/games/lan/auction';
import { brain } from '../../src/games/lan/bot/brain';
import { HAND_SIZE } from '../../src/games/lan/cards';
import { type Ending, legalCards, seatDue, tricksTaken } from '../../src/games/lan/puzzle/ending';
import { rules } from '../../src/games/lan/rules';
import type { LanView } from '../../src/games/lan/state';

export type Player<State> = (state: State, random: Random) => string;

function mostHome(position: Position, moves: number): number {
  const here = settled(position).position;
  const onward = moves > 0 ? legalSteps(here).map((step) => mostHome(afterStep(here, step), moves - 1)) : [];
  return Math.max(scoreOf(here), ...onward);
}

/** Makes the move that sends most cards to the foundations within so many moves. */
const greedy =
  (moves: number): Player<Position> =>
  (position, random) => {
    const steps = legalSteps(position);
    const scores = steps.map((step) => mostHome(afterStep(position, step), moves - 1));
    const best = steps.filter((_, index) => scores[index] === Math.max(...scores));
    return makeMove(pick(best, random));
  };

/** Declarer's view of a hand that has come to this ending. The earlier tricks each hold one suit, so they show no void. */
function viewOf(ending: Ending): LanView {
  const { hands, strain, target, trick, tricks } = ending;
  const inEnding = [...hands.flat(), ...trick.cards, ...tricks.flatMap(({ cards }) => cards)];
  const earlier = SUITS.map((suit) => SUITED_DECK.filter((card) => card[1] === suit && !inEnding.includes(card)));
  while (earlier.length < HAND_SIZE - inEnding.length / 4) {
    const [longest] = earlier.toSorted((a, b) => b.length - a.length);
    earlier.push(longest.splice(longest.length >> 1));
  }
  const contract = { level: 1, strain, declarer: 0, doubling: 'undoubled' } as const;
  const won = tricksNeeded(contract) - target + tricksTaken(ending);
  const all = [...earlier.map((cards) => ({ leader: 0, winner: 0, cards })), ...tricks];
  return {
    ...rules.view(rules.start({ deal: 1 }), 0),
    ...{ phase: 'play', contract, trick, tricks: all, toAct: 0, due: seatDue(ending), hand: hands[0], dummy: hands[2] },
    calls: [`bid:1${strain}`, 'pass', 'pass', 'pass'],
    handSizes: hands.map((hand) => hand.length),
    tricksWon: [won, all.length - won],
  };
}

const bot =
  (level: Level): Player<Ending> =>
  (ending) =>
    brain.advise(viewOf(ending), { level, seed: 1 }).move!;

export const PLAYERS = {
  bisley: { greedy: greedy(1), 'greedy over two moves': greedy(2), 'greedy over three': greedy(3) },
  lan: {
    random: (ending: Ending, random: Random) => pick(legalCards(ending), random),
    'easy bot': bot('easy'),
    'normal bot': bot('normal'),
  },
};
