import { suitOf } from '../../../../cards/hexadec';
import type { Seat } from '../../../../engine/game';
import type { Mood } from '../../../screen/reactions';
import { tricksNeeded } from '../../auction';
import { sideOf } from '../../seats';
import type { LanView } from '../../state';
import { winningCard } from '../../tricks';

/** A game won, a contract beaten, or a trick just taken by a ruff. */
export function moodOf({ result, contract, trick, tricks }: LanView, seat: Seat): Mood | undefined {
  if (result) {
    const isBeaten = result.tricks < tricksNeeded(result.contract);
    const declared = sideOf(seat) === sideOf(result.contract.declarer);
    if (!isBeaten && !result.game) return undefined;
    return declared === isBeaten ? 'vexed' : 'pleased';
  }
  const last = tricks.at(-1);
  if (!contract || last?.winner !== seat || trick?.cards.length) return undefined;
  return suitOf(winningCard(last.cards, contract.strain)) === suitOf(last.cards[0]) ? undefined : 'pleased';
}
