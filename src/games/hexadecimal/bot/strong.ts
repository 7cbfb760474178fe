import { type HexCard, valueOf } from '../../../cards/hexadec';
import type { Advice } from '../../../engine/brain';
import type { Random } from '../../../engine/random';
import { counted, percent } from '../../../engine/words';
import { adviseMixedBet } from '../../betting/bot/mixed-bets';
import { type Holding, spotOf } from '../../betting/bot/spot';
import { drawFrom, type Mix, SHOW, strategyOf } from '../../betting/bot/strategy';
import { dumpChoices, dumpMove } from '../../betting/cards';
import { saveMove, saveSum, worthOf } from '../saves';
import { legalSaves, ownSaves, type View } from '../state';
import { finalHolding, holdingToCome, holdingToDump, strengthShown, TELLING_WORTH } from './holding';
import { keepingOf, meritOf } from './keeping';
import { NETWORKS } from './networks';
import { finalStanding, sharesAfter } from './prospects';

/** The dumps of most merit that are tried on sampled deals. */
const DUMPS_TRIED = 10;

export const strategy = strategyOf(NETWORKS);

export function mixFor(view: View, holding: Holding): Mix {
  const spot = spotOf(view, (seat) => strengthShown(view.saved[seat].map(worthOf)));
  return strategy(spot, holding, view.dumpLimit);
}

/** After the dump. */
export function holdingOf(view: View, random: Random): Holding {
  if (view.round < 2) return holdingToCome(sharesAfter(view, [[]], random)[0], view.saveRule);
  const { share, score } = finalStanding(view, random);
  return finalHolding(share, score, view.saveRule);
}

/** The strategy says whether to change as many cards as the hand asks for, or some other number, and samples say which. */
function adviseDump(view: View, random: Random): Advice {
  const { hand, saveRule, dumpLimit } = view;
  const stream = view.stream.map(valueOf);
  const keeping = keepingOf(hand.map(valueOf), stream, saveRule, dumpLimit);
  const count = drawFrom(mixFor(view, holdingToDump(keeping, saveRule)), random);
  const meritAfter = (dump: readonly HexCard[]): number =>
    meritOf(hand.filter((card) => !dump.includes(card)).map(valueOf), stream, saveRule);
  const dumps = dumpChoices(hand, dumpLimit)
    .filter(({ length }) => count === keeping.best || length === count)
    .map((dump) => ({ dump, merit: meritAfter(dump) }))
    .sort((a, b) => b.merit - a.merit)
    .slice(0, DUMPS_TRIED)
    .map(({ dump }) => dump);
  const shares = sharesAfter(view, dumps, random).map((each) => holdingToCome(each, saveRule).strength);
  const share = Math.max(...shares);
  const dump = dumps[shares.indexOf(share)];
  const act =
    dump.length === 0
      ? 'Keep every card'
      : `Change ${dump.length === 1 ? 'this card' : `these ${counted(dump.length, 'card')}`}`;
  const disguise = count < keeping.best ? ' Changing more would show it to be weak.' : '';
  return {
    move: dumpMove(dump),
    why: `${act}, and your hand should end up beating about ${percent(share)} of hands.${disguise}`,
  };
}

/** The surge could make any save later, so one is only ever made for what it tells. */
function adviseSave(view: View, random: Random): Advice {
  const [save] = legalSaves(view)
    .filter((each) => each.cards.length === 1 && worthOf(each) >= TELLING_WORTH)
    .sort((a, b) => worthOf(b) - worthOf(a));
  if (save && drawFrom(mixFor(view, holdingOf(view, random)), random) === SHOW)
    return { move: saveMove(save), why: `${saveSum(save)}. It makes your hand look strong.` };
  return ownSaves(view).length > 0
    ? { move: 'done', why: 'You have shown enough. The power surge will save the rest.' }
    : { move: 'done', why: 'A save now is final, and tells the others about your hand. Leave it to the power surge.' };
}

export function adviseStrongly(view: View, random: Random): Advice {
  if (view.phase === 'dump') return adviseDump(view, random);
  if (view.phase === 'save') return adviseSave(view, random);
  const holding = holdingOf(view, random);
  return adviseMixedBet(view, mixFor(view, holding), holding.strength, random);
}
