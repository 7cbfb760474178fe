import { HEXADEC_DECK, type HexCard } from '../../../cards/hexadec';
import { seededRandom, shuffled } from '../../../engine/random';
import { safeTransfer } from '../safety';
import { DECK_SIZE, isSeen, type View } from '../table';
import { choosePlay, type Outlook } from './chooser';
import { course } from './course';
import { columnPlays, forwardPlays, isProgress, type Play } from './plays';

export const T = { guesses: 6, gb: [500, 3000], ob: [400, 3000, 20_000], early: 1 };

/** Decks that agree with all that has been seen. They depend on the view alone, so that hints hold their course. */
function guessedDecks(view: View): HexCard[][] {
  const everyCard = [view.stock, view.waste, ...view.columns, ...view.foundations, ...view.sets].flat();
  const known = Array<HexCard>(DECK_SIZE);
  const unseen = HEXADEC_DECK.slice(0, DECK_SIZE);
  for (const { key, card } of everyCard.filter(isSeen)) [known[key]] = unseen.splice(unseen.indexOf(card), 1);
  const places = everyCard.filter((placed) => !isSeen(placed));
  const random = seededRandom(0);
  const decks: HexCard[][] = [];
  // Each turn of one shuffle puts every unseen card in a new place.
  const order = shuffled(unseen, random);
  for (let turn = 0; turn < Math.max(1, order.length); turn++) {
    const deck = [...known];
    places.forEach(({ key }, index) => (deck[key] = order[(index + turn) % order.length]));
    decks.push(deck);
  }
  return decks;
}

/** What to play before the whole stock has been seen; undefined for a draw. */
export function earlyPlay(view: View): Play | undefined {
  const safe = safeTransfer(view);
  if (safe) return { draws: 0, transfer: safe };
  return T.early ? columnPlays(view).find(({ transfer }) => isProgress(view, transfer)) : undefined;
}

/** What to play once the whole stock has been seen, without looking at a face-down card. */
export function fairPlay(view: View): Play | undefined {
  const decks = guessedDecks(view);
  const outlook: Outlook = { decks, budgets: decks.length > 1 ? T.gb : T.ob, detours: true };
  const play = choosePlay(view, outlook);
  if (!play) return decks.length > 1 ? forwardPlays(view).next().value : undefined;
  if (isProgress(view, play.transfer)) return play;
  const choose = (later: View): Play | undefined => (later === view ? play : choosePlay(later, outlook));
  for (const [{ transfer }, before] of course({ deck: decks[0], view }, choose))
    if (isProgress(before.view, transfer)) return play;
  return choosePlay(view, { ...outlook, detours: false });
}
