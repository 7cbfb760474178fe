import { CRITTERS } from '../../../cards/hexadec';
import { pick, type Random } from '../../../engine/random';
import { legalAsks } from '../rules';
import type { Ask, View, Win } from '../state';
import { indexOfKind, type Memory } from './memory';

/** A duel is a race to go out between two, where every card taken brings the only rival nearer to winning. */
export type Aim = Win | 'duel';

export const aimOf = ({ win, handSizes }: View): Aim => (win === 'out' && handSizes.length === 2 ? 'duel' : win);

/** In a duel: each turn draws one card, and whoever is to ask once the Draw is empty collects every book and goes out. */
export const gainsByWaiting = ({ drawSize }: View): boolean => drawSize % 2 === 0;

export interface Choice {
  readonly ask: Ask;
  /** It is read after the ask itself, since a brain knows no names. */
  readonly why: string;
}

/** The asks for a card that a book in the hand lacks. */
export const wantedAsks = (view: View): Ask[] =>
  legalAsks(view).filter(({ kind }) => !(CRITTERS.includes(kind) && view.hand.includes(kind)));

/**
 * Those, less the ones that the memory shows must fail, unless that is all of them. With the Draw empty and a full
 * memory some are always left, and each refusal rules one out: so games end.
 */
export function openAsks(view: View, { dossiers }: Memory): Ask[] {
  const wanted = wantedAsks(view);
  const open = wanted.filter(({ target, kind }) => dossiers[target].mayHold(indexOfKind(kind)));
  return open.length > 0 ? open : wanted;
}

export const countShown = ({ dossiers }: Memory, { target, kind }: Ask): number =>
  dossiers[target].shown[indexOfKind(kind)];

export const IS_SURE = 'The asks so far show that it cannot fail.';

/** Any of the items with the highest score. */
export function best<T>(items: readonly T[], score: (item: T) => number, random: Random): T {
  const scores = items.map(score);
  const top = Math.max(...scores);
  const equals = items.filter((_, index) => scores[index] === top);
  return pick(equals, random);
}
