import { type HexCard, rankName, valueOf } from '../../../cards/hexadec';
import type { Move } from '../../../engine/game';
import type { Critic } from '../../../engine/judge';
import { seededRandom } from '../../../engine/random';
import { counted, listed, percent } from '../../../engine/words';
import type { Mix } from '../../betting/bot/strategy';
import { dumpChoices, dumpMove } from '../../betting/cards';
import { bettingCritic, dumpedBy } from '../../betting/judge/critic';
import { onDump, showdowns } from '../../betting/judge/reasons';
import { meritOf } from '../bot/keeping';
import { holdingOf, mixFor } from '../bot/strong';
import { rules } from '../rules';
import { type Save, saveMove, worthOf } from '../saves';
import { diskNow, legalSaves, type View } from '../state';
import { dealerOf } from './dealer';

const DUMPS_WEIGHED = 6;

const keptAfter = ({ hand }: View, dump: readonly HexCard[]): HexCard[] => hand.filter((card) => !dump.includes(card));
const ranksOf = (cards: readonly HexCard[]): string =>
  listed(
    cards
      .map(valueOf)
      .sort((a, b) => b - a)
      .map(rankName),
  );

/** Those of most merit. Suits count for nothing, so one dump stands for all of the same values. */
function dumps(view: View): Move[] {
  const stream = view.stream.map(valueOf);
  const different = new Map(dumpChoices(view.hand, view.dumpLimit).map((dump) => [ranksOf(dump), dump]));
  return [...different.values()]
    .map((dump) => ({ dump, merit: meritOf(keptAfter(view, dump).map(valueOf), stream, view.saveRule) }))
    .sort((a, b) => b.merit - a.merit)
    .slice(0, DUMPS_WEIGHED)
    .map(({ dump }) => dumpMove(dump));
}

function betMix(view: View): [Mix, number] {
  const holding = holdingOf(view, seededRandom(0));
  return [mixFor(view, holding), holding.strength];
}

function hand(view: View): string {
  const { worth, full, left } = diskNow(view);
  if (view.round === 2) return `Your ${full ? 'full data dump' : 'disk'} of ${worth}`;
  return `Your hand, worth ${worth} so far with ${full ? 'every card fitting' : `${counted(left.length, 'card')} yet to fit`},`;
}

function explainDump(view: View, moves: readonly Move[], wins: readonly number[]): string {
  const [dumped, played] = moves.map(dumpedBy);
  const kept = keptAfter(view, dumped);
  const { worth } = diskNow({ ...view, hand: kept });
  const change = dumped.length === 0 ? 'nothing' : kept.length === 0 ? 'every card' : `the ${ranksOf(dumped)}`;
  const keeps =
    worth > 0 ? `keeps the ${ranksOf(kept)}, with ${worth} ready to save` : 'draws for cards that fit the stream';
  return `Changing ${change} ${keeps}: ${onDump(view, wins, [dumped.length, played.length])}.`;
}

const saving = ({ cards, against }: Save): string => `Saving the ${ranksOf(cards)} against the ${ranksOf([against])}`;

function explainSave(view: View, moves: readonly Move[], wins: readonly number[]): string {
  const [better, played] = moves.map((move) => legalSaves(view).find((save) => saveMove(save) === move));
  const chance = showdowns(wins[0]);
  if (played && wins[0] > wins[1] + 0.02)
    return `${saving(played)} is final, and can rob the surge of a better save: without it you win ${chance}, and with it ${percent(wins[1])}.`;
  return better
    ? `${saving(better)} shows ${worthOf(better)} on disk, which sways the betting your way with a hand that wins ${chance}.`
    : `${hand(view)} wins ${chance}, and a save now only tells the others about it.`;
}

export const judge: Critic<View> = bettingCritic<View>({
  moves: rules.moves,
  dealerOf,
  dumps,
  betMix,
  hand,
  explainCards: (view, moves, wins) => (view.phase === 'dump' ? explainDump : explainSave)(view, moves, wins),
});
