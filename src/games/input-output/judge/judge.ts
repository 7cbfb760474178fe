import { type HexCard, rankName, valueOf } from '../../../cards/hexadec';
import type { Move } from '../../../engine/game';
import type { Critic } from '../../../engine/judge';
import { counted, listed, percent } from '../../../engine/words';
import { sensible } from '../../betting/bot/mixed-bets';
import { dumpMove } from '../../betting/cards';
import { bettingCritic, dumpedBy } from '../../betting/judge/critic';
import { onDump } from '../../betting/judge/reasons';
import { sharedMoves } from '../../betting/view';
import { codeOf, dumpOf } from '../bot/holding';
import { showdownShare } from '../bot/prospects';
import { mixFor } from '../bot/strong';
import { describeHand } from '../describe';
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

function handName(cards: readonly HexCard[]): string {
  const { name, detail } = describeHand(cards);
  return `${name} (${detail})`;
}

function explainCards({ hand }: View, moves: readonly Move[], wins: readonly number[]): string {
  const [dumped, played] = moves.map(dumpedBy);
  const verdict = onDump(wins, [dumped.length, played.length]);
  if (dumped.length === 0) return `Changing nothing keeps your ${handName(hand)}: ${verdict}.`;
  const kept = describeHand(hand).groups.flatMap((group) => {
    const { length } = group.filter((card) => !dumped.includes(card));
    const rank = rankName(valueOf(group[0]));
    return length === 0 ? [] : length === 1 ? `the ${rank}` : `${['two', 'three', 'four'][length - 2]} ${rank}s`;
  });
  const { better, likeliest } = dumpOdds({ hand, dumped });
  const draw = likeliest ? ` improves ${percent(better)} of the time, most often to a ${likeliest}` : ' risks nothing';
  const keeping = kept.length > 0 ? `Keeping ${listed(kept)} and changing` : 'Changing';
  return `${keeping} ${counted(dumped.length, 'card')}${draw}: ${verdict}.`;
}

export const judge: Critic<View> = bettingCritic<View>({
  moves: sharedMoves,
  dealerOf,
  dumps,
  mix: (view) => (view.phase === 'dump' ? mixFor(view) : sensible(mixFor(view), view, showdownShare(view))),
  hand: ({ hand, round }) => `${round === 1 ? 'With the dump to come, your' : 'Your'} ${handName(hand)}`,
  explainCards,
});
