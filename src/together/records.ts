import { isPatience } from '../engine/spec';
import { specOf } from '../games/catalog';
import { type Line, readLine } from '../host/line';

/** So many finished games may come at once, to someone who has been away, and then one more at this interval. */
const [MOST_AT_ONCE, BETWEEN_GAMES_MS] = [20, 10_000];

function isFinishedTogether({ rules, record, states }: Line): boolean {
  const { game, seat, cursor, moves, givenUp } = record;
  const hasEnded = rules.toAct(states[cursor]) === undefined;
  return !isPatience(specOf(game)) && seat !== undefined && cursor === moves.length && hasEnded !== givenUp;
}

/** What one connection may put into a guest's history. */
export class Records {
  private readonly since = performance.now();
  private count = 0;

  /** The game alone, with no say in a streak or a challenge. Throws a RangeError that names what is wrong with it. */
  async read(data: unknown): Promise<Line> {
    if (this.count + 1 > MOST_AT_ONCE + (performance.now() - this.since) / BETWEEN_GAMES_MS)
      throw new RangeError('The host has sent too many games at once.');
    this.count++;
    const read = await readLine(data);
    if (!read.ok) throw new RangeError(read.reason);
    if (!isFinishedTogether(read.value)) throw new RangeError('It is not a finished game between phones.');
    const { record } = read.value;
    // The host's clock may be ahead of this one.
    const [createdAt, updatedAt] = [record.createdAt, record.updatedAt].map((time) => Math.min(time, Date.now()));
    const occasion = { daily: undefined, inTime: undefined, challenge: undefined };
    return { ...read.value, record: { ...record, ...occasion, createdAt, updatedAt, screen: {} } };
  }
}
