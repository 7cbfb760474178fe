import type { Asking, Critic, Weighing } from '../../../engine/judge';
import { seededRandom } from '../../../engine/random';
import { sum } from '../../../engine/sum';
import { adviceFor } from '../bot/reasons';
import { legalMoves } from '../moves';
import { parseTransfer } from '../notation';
import { rules } from '../rules';
import { search } from '../solver/search';
import { isWon, type View } from '../state';
import { decksFor } from './decks';

function weigh(view: View, { seed }: Asking): Weighing {
  const decks = decksFor(view, seededRandom(seed));
  const samples = [...Array(Math.min(decks.count, 12)).keys()];
  const rows = legalMoves(view).map((move) => ({
    move,
    wins: samples.map((index) => {
      const played = rules.play({ deck: decks.at(index), view }, move);
      return Number(played.ok && search(played.state, samples.length > 1 ? 1000 : 20_000).verdict === 'solved');
    }),
  }));
  const best = rows.toSorted((a, b) => sum(b.wins) - sum(a.wins))[0];
  const moves = rows.map(({ move, wins }) => {
    const differing = wins.filter((win, index) => win !== best.wins[index]).length;
    const error = Math.sqrt(differing * (1 - samples.length / decks.count)) / samples.length;
    return { move, value: sum(wins) / samples.length, error };
  });
  return { unit: 'chance', moves };
}

export const judge: Critic<View> = {
  weigh,
  matters: () => 0.1,
  outcome: (view) => Number(isWon(view)),
  explain(view, { better }) {
    const transfer = parseTransfer(better);
    return transfer ? adviceFor(view, { draws: 0, transfer }).why : 'A draw leaves the columns as they are.';
  },
};
