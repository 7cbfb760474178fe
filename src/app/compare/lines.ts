// The lines that are compared, from storage and from the worker.
import { get, update } from 'idb-keyval';
import { type Advise, endedLike, playedOn, seatsForBest } from '../../compare/bots';
import { wholeHands, firstHands } from '../../compare/result';
import type { Move, Seat } from '../../engine/game';
import { checkOptions } from '../../engine/spec';
import { type GameId, specOf } from '../../games/catalog';
import { type Line, newLine, type Start } from '../../host/line';
import { database } from '../../storage/database';
import { think } from '../../worker/client';

const KEPT = 'best-lines';
const MOST_KEPT = 20;

type Kept = [key: string, moves: readonly Move[]][];

const keyOf = ({ game, deal, options, seats }: Start): string =>
  JSON.stringify([
    game,
    deal,
    checkOptions(specOf(game), options),
    seats.map(({ kind, character }) => character ?? kind),
  ]);

/** As far as it was worked out before. Whatever is lost or damaged is worked out again. */
const keptLine = (start: Start): Promise<Line> =>
  get<Kept>(KEPT, database)
    .then((kept) => newLine({ ...start, moves: kept?.find(([key]) => key === keyOf(start))?.[1] }))
    .catch(() => newLine(start));

function keep({ record }: Line): void {
  const others = (kept?: Kept): Kept =>
    Array.isArray(kept) ? kept.filter(([key]) => key !== keyOf(record)).slice(1 - MOST_KEPT) : [];
  update<Kept>(KEPT, (kept) => [...others(kept), [keyOf(record), record.moves]], database).catch(() => undefined);
}

export const adviser =
  (game: GameId, stale: AbortSignal): Advise =>
  (view, how) =>
    think((thinker) => thinker.advise(game, view, how), stale);

/** The solver's shortest win of a patience's deal, or its verdict where it has none. */
export async function parLine({ record }: Line, stale: AbortSignal): Promise<Line | 'impossible' | 'unknown'> {
  const { game, deal, options } = record;
  const start: Start = { game, deal, options, seats: [{ kind: 'person', name: '' }] };
  const kept = await keptLine(start);
  if (kept.record.cursor > 0) return kept;
  const par = await think((thinker) => thinker.par(game, kept.states[0]), stale);
  if (par.verdict !== 'solved') return par.verdict;
  const line = await newLine({ ...start, moves: par.moves });
  keep(line);
  return line;
}

/** The strong bot's play of the hands that `own` has finished, as it grows. It is kept however it stops. */
export async function* bestLine(own: Line, seat: Seat, stale: AbortSignal): AsyncGenerator<Line> {
  const { game, deal, options, seats } = own.record;
  const hands = wholeHands(own).length;
  const kept = await keptLine({ game, deal, options, seats: seatsForBest(seats, seat) });
  yield endedLike(own, firstHands(kept, hands));
  let [line, shown] = [kept, wholeHands(kept).length];
  try {
    for await (line of playedOn(kept, hands, adviser(game, stale))) {
      if (wholeHands(line).length === shown) continue;
      shown++;
      keep(line);
      yield endedLike(own, line);
    }
  } finally {
    if (line !== kept) keep(line);
  }
}
