import type { Response } from './respond';
import type { Spot } from './spot';
import { ANY, type Line } from './survey';
import type { Holding } from './table';

/** What came of the hands that passed through a public line. */
export class Tally {
  readonly next = new Map<string, Tally>();
  hands = 0;
  bits = 0;
  /** Where the bot faces a bet: what a bettor with no chance gains over giving up, if it folds and if it stays. */
  bluff?: { readonly wins: number; readonly loses: number };

  after(label: string) {
    let next = this.next.get(label);
    if (!next) this.next.set(label, (next = new Tally()));
    return next;
  }

  *lines(labels: readonly string[] = []): Generator<{ labels: readonly string[]; tally: Tally }> {
    yield { labels, tally: this };
    for (const [label, next] of this.next) yield* next.lines([...labels, label]);
  }
}

function afterBot(line: Line | undefined, label: string) {
  const blurred = (line?.blurred ?? line)?.next;
  return line?.next.get(label) ?? blurred?.get(label) ?? blurred?.get(ANY);
}

const afterOwn = (line: Line | undefined, label: string) => line?.next.get(label) ?? line?.blurred?.next.get(label);

/** The bits that one hand wins from the spot on. In a line that the survey never met, it checks and calls. */
export function playOut(
  response: Response,
  line: Line | undefined,
  spot: Spot,
  holding: Holding,
  tally: Tally,
): number {
  const choice = line && response.choices.get(line)?.[holding.kind];
  let bits: number;
  if (spot.end) {
    bits = spot.end.bits * (spot.end.isShowdown ? holding.versus!(spot.state) : 1);
  } else if (spot.isBots) {
    const { label, spot: next } = spot.reply;
    bits = playOut(response, afterBot(line, label), next, holding, tally.after(`bot ${label}`));
  } else if (spot.state.phase === 'betting') {
    const { bets } = spot;
    const move = bets[choice ?? Number(bets[0] === 'fold')];
    const [next, nextTally] = [spot.bet(move), tally.after(move)];
    if (!nextTally.bluff && (move === 'bet' || move === 'raise')) {
      const [before, now] = [spot, next].map(({ state }) => state.players[1 - spot.table.botSeat].put);
      nextTally.bluff = { wins: before + spot.state.players[spot.table.botSeat].put, loses: now - before };
    }
    bits = playOut(response, afterOwn(line, move), next, holding, nextTally);
  } else {
    const { shown, next } = holding.change!(choice ?? 0) ?? holding.change!(0)!;
    bits = playOut(response, afterOwn(line, shown.label), spot.show(shown), next, tally.after(shown.label));
  }
  tally.hands++;
  tally.bits += bits;
  return bits;
}
