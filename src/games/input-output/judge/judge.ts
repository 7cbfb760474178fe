import { rankName, valueOf } from '../../../cards/hexadec';
import type { Move } from '../../../engine/game';
import type { Critic } from '../../../engine/judge';
import { counted, listed, percent } from '../../../engine/words';
import { dumpMove } from '../../betting/cards';
import { bettingCritic, dumpedBy } from '../../betting/judge/critic';
import { onDump } from '../../betting/judge/reasons';
import { sharedMoves } from '../../betting/view';
import { codeOf, dumpOf } from '../bot/holding';
import { showdownShare } from '../bot/prospects';
import { mixFor } from '../bot/strong';
import { describeHand, groupName, inFull, withArticle } from '../describe';
import type { View } from '../rules';
import { dumpOdds } from '../strength';
import { dealerOf } from './dealer';

/** The best dump of each number of cards. */
function dumps({ hand, dumpLimit }: View): Move[] {
  const codes = hand.map(codeOf);
  return Array.from({ length: dumpLimit + 1 }, (_, count) =>
    dumpMove(dumpOf(codes, count).map((code) => hand[codes.indexOf(code)])),
  );
}

function explainCards(view: View, moves: readonly Move[], wins: readonly number[]): string {
  const { hand } = view;
  const [dumped, played] = moves.map(dumpedBy);
  const verdict = onDump(view, wins, [dumped.length, played.length]);
  if (dumped.length === 0) return `Changing nothing keeps your ${inFull(describeHand(hand))}: ${verdict}.`;
  const groups = describeHand(hand).groups.map((group) => group.filter((card) => !dumped.includes(card)));
  const sets = groups.filter(({ length }) => length > 1).map(groupName);
  const odd = groups.flatMap((group) => (group.length === 1 ? rankName(valueOf(group[0])) : []));
  const kept = listed([...sets, ...odd.map((rank, index) => (index === 0 ? `the ${rank}` : rank))]);
  const { better, likeliest } = dumpOdds({ hand, dumped });
  const draw = likeliest
    ? `, and improves ${percent(better)} of the time, most often to ${withArticle(likeliest)}`
    : '';
  return `Changing ${counted(dumped.length, 'card')} keeps ${kept || 'nothing'}${draw}: ${verdict}.`;
}

export const judge: Critic<View> = bettingCritic<View>({
  moves: sharedMoves,
  dealerOf,
  dumps,
  dumpMix: mixFor,
  betMix: (view) => [mixFor(view), showdownShare(view)],
  hand: ({ hand, round }) => `${round === 1 ? 'With the dump to come, your' : 'Your'} ${inFull(describeHand(hand))}`,
  explainCards,
});
