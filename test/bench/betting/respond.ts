import type { Outcomes, Practice } from './practice';
import { ANY, type Line } from './survey';
import type { Cards } from './table';

/** A line's own counts are mixed with this many visits' worth of its blurred line's, so that a few cannot mislead. */
const PRIOR = 12;

export interface Response {
  /** By line and the responder's kind: the place of its bet among the line's, or its option. */
  readonly choices: ReadonlyMap<Line, Uint8Array>;
  /** Bits a hand, if the bot were just as surveyed. */
  readonly fitted: number;
}

/** The best response to a survey, worked back from the ends of its lines. */
export function respond(root: Line, { stages }: Cards, { dealt, outcomes }: Practice): Response {
  const choices = new Map<Line, Uint8Array>();
  const blurredValues = new Map<Line, Float64Array>();

  /** The weight of one of the line's own visits, and of one of its blurred line's. */
  function weights({ visits, blurred }: Line) {
    return blurred ? [1 / (visits + PRIOR), PRIOR / (visits + PRIOR) / blurred.visits] : [1 / visits, 0];
  }

  function atEnd(line: Line, values: Float64Array) {
    const { bits, isShowdown } = line.end!;
    if (!isShowdown) return values.fill(bits);
    const [own, prior] = weights(line);
    const shares = new Float64Array(values.length);
    for (const [kind, count] of line.botKinds) shares[kind] += own * count;
    for (const [kind, count] of line.blurred?.botKinds ?? []) shares[kind] += prior * count;
    for (let kind = 0, below = 0; kind < values.length; below += shares[kind++])
      values[kind] = bits * (2 * below + shares[kind] - 1);
    return values;
  }

  function atBots(line: Line, stage: number, values: Float64Array) {
    const [own, prior] = weights(line);
    const shares = new Map([...line.next.values()].map((next) => [next, own * next.visits]));
    for (const [label, blurred] of line.blurred?.next ?? []) {
      const next = (label !== ANY && line.next.get(label)) || blurred;
      shares.set(next, (shares.get(next) ?? 0) + prior * blurred.visits);
    }
    for (const [next, share] of shares) {
      const later = valuesOf(next, stage);
      for (let kind = 0; kind < values.length; kind++) values[kind] += share * later[kind];
    }
    return values;
  }

  function meanOf(byLabel: Outcomes, later: ReadonlyMap<string, Float64Array>) {
    let [total, hands] = [0, 0];
    for (const [label, counts] of byLabel) {
      const values = later.get(label);
      if (!values) continue;
      for (const [kind, count] of counts) {
        total += count * values[kind];
        hands += count;
      }
    }
    return hands === 0 ? -Infinity : total / hands;
  }

  function atOwn(line: Line, stage: number, values: Float64Array) {
    const isBet = line.turn === 'bet';
    const later = new Map([...line.next].map(([label, next]) => [label, valuesOf(next, isBet ? stage : stage + 1)]));
    const inOrder = [...later.values()];
    const chosen = new Uint8Array(values.length);
    for (let kind = 0; kind < values.length; kind++) {
      const worths = isBet
        ? inOrder.map((after) => after[kind])
        : outcomes[stage][kind].map((byLabel) => meanOf(byLabel, later));
      const best = Math.max(...worths);
      chosen[kind] = worths.indexOf(best);
      // A kind that practice never met is too rare to matter.
      values[kind] = best === -Infinity ? 0 : best;
    }
    choices.set(line, chosen);
    return values;
  }

  function valuesOf(line: Line, stage: number): Float64Array {
    const known = blurredValues.get(line);
    if (known) return known;
    const values = new Float64Array(stages[stage].kinds);
    if (line.turn === 'end') atEnd(line, values);
    else (line.turn === 'bot' ? atBots : atOwn)(line, stage, values);
    if (!line.blurred) blurredValues.set(line, values);
    return values;
  }

  valuesOf(root.blurred!, 0);
  return { choices, fitted: valuesOf(root, 0).reduce((total, value, kind) => total + value * dealt[kind], 0) };
}
