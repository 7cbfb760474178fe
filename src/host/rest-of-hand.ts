import { thinkingOf } from '../engine/cast';
import { botMove, type Watch } from './bot-move';
import { continuation, continued, only } from './continuation';
import type { Line } from './line';
import type { Surroundings } from './surroundings';
import { seedOf, type Survey } from './survey';
import { turnOf } from './turns';

/** The line once the bots have played this hand and the next is dealt, or as far as they got before it went stale. */
export async function restOfHand(now: Survey, surroundings: Surroundings, watch: Watch): Promise<Line> {
  const { rules, spec } = now;
  for (let line: Line = now; ;) {
    const state = line.states[line.record.cursor];
    const turn = turnOf(rules, line.record, state);
    if (turn.of === 'nobody') return line;
    const move =
      turn.of === 'bot'
        ? await botMove({ rules, spec, state }, thinkingOf(turn, seedOf(line.record)), surroundings, watch)
        : rules.moves(rules.view(state, turn.seat))[0];
    line = continued(line, continuation(rules, state, only(move)), false);
    if (turn.of !== 'bot' || watch.stale.aborted) return line;
  }
}
