import { useMemo } from 'preact/hooks';
import type { HexCard } from '../../../cards/hexadec';
import { think, thinkAside } from '../../../worker/client';
import { isDumping } from '../../betting/screen/layout';
import { useAnswer } from '../../betting/screen/use-answer';
import type { Save } from '../saves';
import { cardsSaved, diskAfter, diskNow, FIRST_CARDS, ownSaves, type View } from '../state';
import type { DumpOdds } from '../strength';
import type { Disk } from '../surge';

/** How good the player's hand is, if the power surge came now. */
export interface Strength {
  /** Its cards, saved ones included; 0 for a seat that is not in the hand. */
  readonly size: number;
  readonly now: Disk;
  /** While a save is picked. */
  readonly afterSave?: Disk;
  /** That of `afterSave`, where there is one. */
  readonly share?: number;
  /** While cards are picked for a dump. */
  readonly odds?: DumpOdds;
}

export function useStrength(view: View, picks: readonly HexCard[], save?: Save): Strength {
  const { hand, stream, saveRule, seat, handIndex, result } = view;
  const size = view.players[seat]?.status === 'in' ? hand.length + cardsSaved(ownSaves(view)).length : 0;
  const now = useMemo(() => diskNow(view), [view]);
  const afterSave = useMemo(() => save && diskAfter(view, save), [view, save]);
  const { worth, full } = afterSave ?? now;
  const scope = `${seat} ${handIndex} ${size}`;
  const standing = size > 0 && result?.kind !== 'showdown' ? { stream, saveRule, size, worth, full } : undefined;
  const dump = isDumping(view) && picks.length > 0 ? { stream, saveRule, hand, dumped: picks } : undefined;
  // Combining eight cards in every way takes long enough to hold a bot up.
  const desk = saveRule === 'combine' && size > FIRST_CARDS ? thinkAside : think;
  return {
    ...{ size, now, afterSave },
    share: useAnswer(scope, standing, (thinker, own) => thinker.hexadecimalShare(own), desk),
    odds: useAnswer(scope, dump, (thinker, picked) => thinker.hexadecimalDump(picked)),
  };
}
