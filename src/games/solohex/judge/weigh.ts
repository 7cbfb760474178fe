import { type Asking, CLEAR_ERRORS, type Weighing } from '../../../engine/judge';
import { seededRandom } from '../../../engine/random';
import { mean } from '../../../engine/sum';
import { legalMoves } from '../moves';
import { isSeen, type View } from '../state';
import { decksFor } from './decks';
import { openings } from './openings';
import { after, changesNothing, movesByPurpose, turnsUp } from './prospects';
import { type Prospect, Trials } from './trials';

export const MATTERS = 0.1;

/** Decks and nodes for a glance at any move, and for each look at the moves asked about and the best. */
const GLANCE = [8, 3000] as const;
const LOOK = [60, 50_000] as const;
/** No further look is begun after so many nodes: the first where no move asked about can be a mistake, else the second. */
const PLAIN_NODES = 100_000;
const MOST_NODES = 800_000;
const MOST_DECKS = 720;
/** If so many decks in a row give no win, there is little to lose by any move. */
const HOPELESS_DECKS = 6;
/** A gap this many standard errors from where a mistake begins is plain. */
const PLAIN_ERRORS = 2.5;

/** With draw 3, how often the hints win a deck that the solver wins in so many nodes. */
const conversion = (nodes: number): number => (nodes <= 400 ? 0.99 : 0.87);

/** The share of the solver's wins that a player gets, and its standard error. It is the same for every move. */
function skillIn({ present, decks, wins }: Trials): [number, number] {
  if (present.view.draw === 1 || decks.count === 1 || wins.size === 0) return [1, 0];
  const shares = [...wins.values()].map(({ nodes }) => conversion(nodes));
  const skill = mean(shares);
  const spread = Math.hypot(...shares.map((share) => share - skill));
  return [skill, (spread / shares.length) * Math.sqrt(1 - present.results.length / decks.count)];
}

const isPlain = (gap: number, error: number): boolean =>
  gap < MATTERS
    ? MATTERS - gap >= PLAIN_ERRORS * error
    : gap >= Math.max(MATTERS + PLAIN_ERRORS * error, (CLEAR_ERRORS + 1) * error);

/** docs/judge-patience.md gives the method. */
export function weigh(view: View, { seed, include = [] }: Asking): Weighing {
  // Such moves have no gap, whatever the decks. With the same decks, the chance holds still from draw to draw.
  const isIdle =
    include.length > 0 && legalMoves(view).every((move) => !include.includes(move) || changesNothing(view, move));
  const trials = new Trials(view, decksFor(view, seededRandom(isIdle ? 1 : seed)));
  const { present, decks } = trials;
  const moves = movesByPurpose(view).map((move) => ({
    move,
    prospect: changesNothing(view, move) ? present : trials.prospectOf(after(view, move), ...GLANCE),
  }));
  if (moves.length === 0) return { unit: 'chance', moves: [] };
  const all = moves.map(({ prospect }) => prospect);
  const included = all.filter((_, index) => include.includes(moves[index].move));
  const asked = included.length > 0 ? included : all;
  for (const prospect of [present, ...asked]) trials.extend(prospect, ...LOOK);
  // Unless every deck has gone the same way, the chance itself deserves a closer look.
  if (new Set(present.results).size > 1) trials.extend(present, 3 * LOOK[0], LOOK[1]);

  // The solver knows which card to dig for, but a player must dig one way for every deck.
  const mustGuess = decks.count > 1 && trials.wins.size > 0 && view.stock.every(isSeen);
  const ways = mustGuess
    ? [...all.filter((way) => turnsUp(way.view)), ...openings(view).map((way) => trials.prospectOf(way, ...GLANCE))]
    : [];

  for (;;) {
    const leader = trials.bestOf([...asked, ...all]);
    const ceiling = trials.bestOf(ways.length > 0 ? ways : [leader]);
    const best = trials.shareOf(ceiling) > trials.shareOf(leader) ? leader : ceiling;
    const [skill, skillError] = skillIn(trials);
    const weighed = (prospect: Prospect): { value: number; gap: number; error: number } => {
      const behind = Math.max(0, trials.shareOf(best) - trials.shareOf(prospect));
      const error = skill * trials.errorOf(prospect, behind > 0 ? best : present);
      const value = skill * Math.min(trials.shareOf(prospect), trials.shareOf(best));
      return { value, gap: skill * behind, error: Math.hypot(error, skillError * behind) };
    };
    const isHopeless = trials.wins.size === 0 && present.results.length >= HOPELESS_DECKS;
    const doubtful = asked.filter(
      (prospect) => !isHopeless && !isPlain(weighed(prospect).gap, weighed(prospect).error),
    );
    const mayErr = asked.some((prospect) => trials.shareOf(present) - trials.shareOf(prospect) > MATTERS / 2);
    // Whatever leads, or might, only because it has been little tried must catch up.
    const rivals = [...all, ...ways].filter(
      (rival) => mayErr && trials.shareOf(rival) + trials.errorOf(rival, best) * CLEAR_ERRORS > trials.shareOf(best),
    );
    const enough = Math.max(...asked.map(({ results }) => results.length));
    const mostDecks = doubtful.length > 0 ? MOST_DECKS : enough;
    const mostNodes = doubtful.length > 0 || mayErr ? MOST_NODES : PLAIN_NODES;
    const lagging = rivals.filter(({ results }) => results.length < Math.min(enough, LOOK[0]));
    const [next] = [leader, ceiling, ...doubtful, ...lagging].sort((a, b) => a.results.length - b.results.length);
    const tried = next.results.length;
    if (tried < Math.min(mostDecks, decks.count) && trials.nodes < mostNodes) {
      trials.extend(next, tried < enough ? enough : tried + LOOK[0], LOOK[1]);
      continue;
    }
    moves.sort((a, b) => Number(b.prospect === leader) - Number(a.prospect === leader));
    return {
      unit: 'chance',
      moves: moves.map(({ move, prospect }) => {
        const { value, error } = weighed(prospect);
        return { move, value, error };
      }),
    };
  }
}
