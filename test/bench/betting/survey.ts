import type { Random } from '../../../src/engine/random';
import type { End, Spot } from './spot';
import type { Holding, Shown } from './table';

/** What the bot did in one public line, over all tables. */
export interface Line {
  readonly turn: 'bot' | 'bet' | 'change' | 'end';
  readonly end?: End;
  readonly next: Map<string, Line>;
  /** The same line with the bot's draw and saves left out, which is seen more often. Such a line has none itself. */
  readonly blurred?: Line;
  visits: number;
  /** At a showdown, how often the bot had each kind of hand. */
  readonly botKinds: Map<number, number>;
}

/** In a blurred line, the label of every draw or save of the bot's. */
export const ANY = 'any';
/** How many hands are searched for an example of each kind of save. */
const EXAMPLES = 8;

function lineAt(spot: Spot, blurred?: Line): Line {
  const turn = spot.end ? 'end' : spot.isBots ? 'bot' : spot.state.phase === 'betting' ? 'bet' : 'change';
  return { turn, end: spot.end, next: new Map(), blurred, visits: 0, botKinds: new Map() };
}

export const firstLine = (spot: Spot) => lineAt(spot, lineAt(spot));

function follow(line: Line, label: string, spot: Spot, blurredLabel = label): Line {
  let next = line.next.get(label);
  if (!next) line.next.set(label, (next = lineAt(spot, line.blurred && follow(line.blurred, blurredLabel, spot))));
  return next;
}

/** Walks every line that the responder could take at the spot's table, and counts what the bot does in each. */
export function survey(root: Line, start: Spot, draws: readonly Shown[], random: Random) {
  let saves: Shown[] | undefined;

  function exampleSaves() {
    const drawn = Array.from({ length: EXAMPLES }, (): Holding => start.table.dealHolding(random).change!(2)!.next);
    const shows = drawn.flatMap((holding) => [0, 1].map((option) => holding.change!(option)!.shown));
    return [...new Map(shows.map((shown) => [shown.label, shown])).values()];
  }

  function walk(line: Line, spot: Spot) {
    line.visits++;
    line.blurred!.visits++;
    if (spot.end) {
      if (!spot.end.isShowdown) return;
      const kind = spot.table.botKind(spot.state);
      for (const { botKinds } of [line, line.blurred!]) botKinds.set(kind, (botKinds.get(kind) ?? 0) + 1);
    } else if (spot.isBots) {
      const { label, spot: next } = spot.reply;
      walk(follow(line, label, next, spot.state.phase === 'betting' ? label : ANY), next);
    } else if (spot.state.phase === 'betting') {
      for (const move of spot.bets) walk(follow(line, move, spot.bet(move)), spot.bet(move));
    } else {
      for (const shown of spot.state.phase === 'dump' ? draws : (saves ??= exampleSaves()))
        walk(follow(line, shown.label, spot.show(shown)), spot.show(shown));
    }
  }

  walk(root, start);
}
