import type { Move, Rules } from '../../src/engine/game';
import type { Critic } from '../../src/engine/judge';
import { seededRandom } from '../../src/engine/random';
import { type GameId, loadGame } from '../../src/games/catalog';
import { automaticMoves } from '../../src/host/decisions';
import type { Line } from '../../src/host/line';
import type { Counsel } from '../../src/review/counsel';
import { finishedHands } from '../../src/review/hands';
import { opinionOf } from '../../src/review/opinion';
import { Reviewer, type Shelf } from '../../src/review/reviewer';
import type { Player, SavedGame } from '../../src/storage/record';
import { combined, type Finding, NO_REVIEW } from '../../src/storage/review-record';
import { lineOf } from '../host/support';
import { randomPlay } from '../support/play';

/** The first legal move is worth 10, the second 9.5 and any other 4. A hand comes to 7. */
export const standInJudge = (rules: Rules): Critic => ({
  weigh: (view) => ({
    unit: 'bits',
    moves: rules.moves(view).map((move, index) => ({ move, value: [10, 9.5][index] ?? 4, error: 0 })),
  }),
  matters: () => 2,
  outcome: () => 7,
  explain: (_, { played, better }) => `${better} over ${played}`,
});

/** `asked` gathers the moves that it is asked about. */
export function counselOf(judge: Critic, asked: Move[] = []): Counsel {
  return {
    async opinion(view, move, seed) {
      asked.push(move);
      return opinionOf(judge, view, move, seed);
    },
    outcomes: async (views) => views.map((view) => judge.outcome(view)),
    explain: async (view, comparison) => judge.explain(view, comparison),
  };
}

export const changed = (line: Line, change: Partial<SavedGame>): Line => ({
  ...line,
  record: { ...line.record, ...change },
});

/** Up to so many random moves, with the bots' marked as the host marks them. */
export async function randomLine(game: GameId, deal: number, length: number, seats: Player[] = []) {
  const rules = await loadGame(game);
  const goingOn = { ...rules, moves: (view: unknown) => rules.moves(view).filter((move) => move !== 'quit') };
  const { moves } = randomPlay(goingOn, rules.start({ deal }), seededRandom(deal), length);
  const line = await lineOf(game, deal, { moves, seats });
  return changed(line, { automatic: automaticMoves(line), revision: 1 });
}

export function memoryShelf(record: SavedGame, first = NO_REVIEW) {
  const shelf = {
    kept: combined(record, first),
    read: async () => shelf.kept,
    add: (review) => void (shelf.kept = combined(record, shelf.kept, review)),
  } satisfies Shelf & { kept: unknown };
  return shelf;
}

export async function reviewed(line: Line, shelf: Shelf = memoryShelf(line.record), asked?: Move[], person = 0) {
  const reviewer = new Reviewer(line, person, finishedHands(line), shelf);
  await reviewer.run(counselOf(standInJudge(line.rules), asked), new AbortController().signal);
  return reviewer;
}

export const finding = (parts: Partial<Finding>): Finding => ({
  ...{ seat: 0, at: 0, to: 1, line: 0, unit: 'bits', best: 0, better: 'x' },
  ...{ gap: 0, error: 0, matters: 2, isTest: true, ...parts },
});
