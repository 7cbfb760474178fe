import { lead, type Result } from '../../compare/result';
import { type GameSpec, isPatience } from '../../engine/spec';
import { capitalised, counted, grouped } from '../../engine/words';

export const signed = (value: number): string => (value > 0 ? '+' : value < 0 ? '−' : '') + grouped(Math.abs(value));

/** "76" and "moves", "+320" and "points". */
export function figureOf(spec: GameSpec, { score, moves }: Result): [figure: string, unit: string] {
  const [figure, unit] = counted(Math.abs(moves ?? score), moves ? 'move' : spec.scoreUnit).split(' ');
  return [spec.teams ? signed(score) : figure, isPatience(spec) && !moves ? `${unit} home` : unit];
}

export const statusOf = ({ status, givenUp }: Result): string =>
  givenUp ? 'Given up' : status === 'playing' ? 'So far' : capitalised(status);

/** `other` is a name as it stands inside a sentence. */
export function verdictOf(spec: GameSpec, own: Result, theirs: Result, other: string): string {
  const ahead = lead(spec.id, own, theirs);
  if (ahead === 0) return `Level with ${other}`;
  const side = `${ahead > 0 ? 'ahead of' : 'behind'} ${other}`;
  const gap = own.moves && theirs.moves ? theirs.moves - own.moves : own.score - theirs.score;
  const unit = own.moves && theirs.moves ? 'move' : spec.scoreUnit;
  // A win with a lower score is ahead by no number.
  return capitalised(gap * ahead > 0 ? `${counted(Math.abs(gap), unit)} ${side}` : side);
}
