import { type HexCard, SUITS, suitOf } from '../../cards/hexadec';
import { counted } from '../../engine/words';
import { HAND_SIZE, strengthOf } from './cards';
import { suitName } from './names';
import type { LanView } from './state';
import { isTop, sureCard, trumpsIn, worstCase, type WorstCase } from './sure-line';
import { playableCards } from './tricks';

export type Claim =
  | { readonly accepted: true; readonly why: string; readonly card: HexCard }
  | { readonly accepted: false; readonly why: string };

function whyNot({ strain, tricks, near, far, out }: WorstCase): string {
  const trumps = [...trumpsIn(near, strain), ...trumpsIn(far, strain)];
  const enemyTrumps = trumpsIn(out, strain).length;
  if (trumps.filter((card) => isTop(card, out)).length < enemyTrumps)
    return `The defenders still hold ${counted(enemyTrumps, 'trump')} that you cannot be sure to draw.`;
  const weak = SUITS.find((_, index) => {
    const ours = [...near[index], ...far[index]];
    const rounds = Math.min(out[index].length, Math.max(near[index].length, far[index].length));
    return ours.filter((card) => isTop(card, out)).length < rounds;
  });
  if (weak) return `The defenders may yet win a trick in ${suitName(weak)}.`;
  return `No one line is sure to reach winners for ${tricks === 1 ? 'the last trick' : `all ${tricks} tricks`}.`;
}

/**
 * Whether one line, chosen from declarer's view, wins all the rest against every lie and defence, and its next card.
 * The count is cautious. Once a claim is accepted, it is accepted again at each of declarer's turns along the line.
 */
export function claim(view: LanView): Claim {
  const { contract, trick, dummy, seat } = view;
  if (!contract || !trick) return { accepted: false, why: 'Tricks can be claimed only during the play.' };
  if (seat !== contract.declarer) return { accepted: false, why: 'Only declarer may claim.' };
  if (!dummy || view.toAct !== seat) return { accepted: false, why: 'Wait for your turn to claim.' };
  const { strain } = contract;
  const tricks = HAND_SIZE - view.tricks.length;
  const worst = worstCase(view, strain, tricks);
  const card = sureCard(worst, trick.cards);
  if (!card) return { accepted: false, why: whyNot(worst) };
  const hasTrumps = [...view.hand, ...dummy].some((held) => suitOf(held) === strain);
  const means = hasTrumps ? 'Trumps and top cards' : 'Top cards';
  const rest = tricks === 1 ? 'the last trick' : `all ${tricks} remaining tricks`;
  return { accepted: true, card, why: `${means} win ${rest}, however the cards lie.` };
}

/** The next card after an accepted claim: declarer's along the line, or a defender's lowest. */
export function claimedCard(view: LanView): HexCard | undefined {
  if (!view.trick) return undefined;
  if (view.seat !== view.contract?.declarer)
    return playableCards(view.hand, view.trick).toSorted((a, b) => strengthOf(a) - strengthOf(b))[0];
  const verdict = claim(view);
  return verdict.accepted ? verdict.card : undefined;
}
