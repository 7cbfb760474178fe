import { capitalised } from '../../../engine/words';
import type { Offer } from '../../../table/offers';
import { foundationOf, isSpecial } from '../building';
import { canDraw, pileAt, transfers } from '../moves';
import { the } from '../narrate';
import { DRAW, isFoundation, makeTransfer, type Source, type Target, type Transfer } from '../notation';
import { homeOf, refusal } from '../refusal';
import { isSafe } from '../safety';
import { cardsOf, FOUNDATIONS, type View } from '../state';
import { afterDraws } from '../talon';
import { COLUMNS, keyOf } from './layout';
import { copyKeyOf, type SeenCard, seenCards } from './seen';

const SOURCES: readonly Source[] = [...Array(COLUMNS).keys(), 'w', ...FOUNDATIONS];

const isSameCard = (a: Transfer, b: Transfer): boolean => a.from === b.from && a.count === b.count;

/** A foundation that is safe to play to, or the first of several empty columns where there is nothing else. */
function isObvious(view: View, transfer: Transfer, alternatives: readonly Transfer[]): boolean {
  const { from, to } = transfer;
  if (to === 'f') return (typeof from === 'number' || from === 'w') && isSafe(view, from);
  const allEmpty = alternatives.every((other) => other.to !== 'f' && view.columns[other.to].length === 0);
  return allEmpty && transfer === alternatives[0] && !isComingBack(transfer);
}

const isComingBack = ({ from }: Transfer): boolean => isFoundation(from);

export function offersOf(view: View): Offer[] {
  const legal = transfers(view);
  const offers = legal.map((transfer): Offer => {
    const moved = pileAt(view, transfer.from).slice(-transfer.count);
    const alternatives = legal.filter((other) => isSameCard(transfer, other));
    return {
      cards: moved.map(keyOf),
      target: transfer.to === 'f' ? FOUNDATIONS[foundationOf(cardsOf(moved)[0])] : String(transfer.to + 1),
      move: makeTransfer(transfer),
      obvious: isObvious(view, transfer, alternatives),
      deliberate: isComingBack(transfer),
    };
  });
  return canDraw(view) ? [...offers, { grip: 'stock', cards: [], target: 'stock', move: DRAW }] : offers;
}

/** A tap on a seen card draws up to it. One that fits can also be taken straight to its place, draws and all. */
export function seenOffers(view: View): Offer[] {
  return seenCards(view).flatMap((seen): Offer[] => {
    const { draws, fits } = seen;
    if (draws === undefined) return [];
    const cards = [copyKeyOf(seen)];
    const drawing = Array<string>(draws).fill(DRAW);
    const plays = (fits ? offersOf(afterDraws(view, draws)) : [])
      .filter((offer) => offer.cards[0] === keyOf(seen))
      .map((offer) => ({ ...offer, cards, move: [...drawing, offer.move].join(' ') }));
    if (draws === 0) return plays;
    return [{ cards, target: 'w', move: drawing.join(' '), obvious: true, minor: !fits }, ...plays];
  });
}

/** A hint to draw up to a seen card points at its copy and at the stock, which both draw. The waste does not. */
export function hintedDraws(offers: readonly Offer[], hinted: string | undefined): Offer | undefined {
  const offer = offers.find(({ move, target }) => target === 'w' && move === hinted && move !== DRAW);
  return offer && { ...offer, target: 'stock' };
}

/** Where a card may lie, for a long press. */
export const explain = (card: string): string => `It goes ${homeOf(card)}.`;

function whyNotSeen(view: View, seen: SeenCard, target?: string): string | undefined {
  const { card, draws, fits } = seen;
  if (draws === undefined) return `Drawing in threes passes ${the(card)} by, for now.`;
  // One that is only put back needs no reason.
  return (draws > 0 || fits) && target === undefined ? undefined : whyNot(afterDraws(view, draws), keyOf(seen), target);
}

export function whyNot(view: View, id: string, target?: string): string | undefined {
  if (id === 'stock') return 'The stock and the waste are empty.';
  if (view.columns[Number(id) - 1]?.at(0)?.card === null) return 'A face-down card turns up once it is uncovered.';
  const seen = seenCards(view).find((one) => copyKeyOf(one) === id);
  if (seen) return whyNotSeen(view, seen, target);
  const from = SOURCES.find((source) => pileAt(view, source).some((placed) => keyOf(placed) === id));
  if (from === undefined) return undefined;
  const pile = pileAt(view, from);
  const count = pile.length - pile.findIndex((placed) => keyOf(placed) === id);
  const [card] = cardsOf(pile.slice(-count));
  const foundation = FOUNDATIONS.findIndex((suit) => suit === target);
  if (foundation >= 0 && !isSpecial(card) && foundation !== foundationOf(card))
    return 'A foundation takes only its own suit.';
  if (target === 'sets') return 'A set retires by itself, once it is built in a column.';
  const anyOther = view.columns.findIndex((column, index) => index !== from && column.length > 0);
  const to: Target = foundation >= 0 ? 'f' : Number(target) >= 1 ? Number(target) - 1 : anyOther;
  return (to !== -1 && refusal(view, { from, to, count })) || `${capitalised(the(card))} goes only ${homeOf(card)}.`;
}
