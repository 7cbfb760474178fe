import type { Move } from '../engine/game';
import { assess, type Critic, isMistake } from '../engine/judge';
import type { Finding } from '../storage/review-record';

/** What a judge makes of one move. */
export type Opinion = Omit<Finding, 'seat' | 'to' | 'line' | 'at'>;

/** Undefined if the judge does not weigh the move. */
export function opinionOf<View>(judge: Critic<View>, view: View, move: Move, seed: number): Opinion | undefined {
  const weighing = judge.weigh(view, { seed, include: [move] });
  const matters = judge.matters(view);
  const assessment = assess(weighing, move, matters);
  if (!assessment) return undefined;
  const { best, played, gap } = assessment;
  const isTest = weighing.moves.some(
    ({ value, error }) => value < best.value && isMistake(best.value - value, error, matters),
  );
  return { unit: weighing.unit, best: best.value, better: best.move, gap, error: played.error, matters, isTest };
}
