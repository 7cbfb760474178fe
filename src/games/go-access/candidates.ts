import { CRITTERS } from '../../cards/hexadec';
import { indexOfKind, type Memory } from './memory';
import { legalAsks } from './rules';
import type { Ask, View } from './state';

/**
 * The asks for a card that the hand lacks, less those that the memory shows must fail, unless that is all of them. With
 * the Draw empty and a full memory some are always left, and each refusal rules one out for good: so games end.
 */
export function candidates(view: View, { dossiers }: Memory): Ask[] {
  const wanted = legalAsks(view).filter(({ kind }) => !(CRITTERS.includes(kind) && view.hand.includes(kind)));
  const open = wanted.filter(({ target, kind }) => dossiers[target].mayHold(indexOfKind(kind)));
  return open.length > 0 ? open : wanted;
}
