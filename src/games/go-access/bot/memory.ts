import { CRITTERS, HEXADEC_DECK, type HexCard } from '../../../cards/hexadec';
import { counterpartOf, KINDS, kindOf, type Kind } from '../books';
import type { AskEvent, Event, View } from '../state';

/** Kinds go by their index in `KINDS` here, and a set of kinds is a mask of those bits. */
const KIND_INDEX: ReadonlyMap<Kind, number> = new Map(KINDS.map((kind, index) => [kind, index]));
export const indexOfKind = (kind: Kind): number => KIND_INDEX.get(kind) ?? -1;
const indexOfCard = (card: HexCard): number => indexOfKind(kindOf(card));

export function countByKind(cards: readonly HexCard[]): number[] {
  const counts = KINDS.map(() => 0);
  for (const card of cards) counts[indexOfCard(card)]++;
  return counts;
}

const COPIES = countByKind(HEXADEC_DECK);
export const ANY_KIND = 2 ** KINDS.length - 1;
export const ANY_CRITTER = CRITTERS.reduce((mask, critter) => mask | (1 << indexOfKind(critter)), 0);

/** What the whole table has seen of one seat's hand. */
export class Dossier {
  /** By kind: how many it is known to hold. */
  readonly shown = KINDS.map(() => 0);
  /** For each of its other cards, oldest first: the kinds that it can be. An older card's are among a newer one's. */
  possible: number[] = [];
  /** The same, less the kinds that the seat could have had for the asking, and let go by. */
  likely: number[] = [];
  /** The kinds of `shown`. */
  shownKinds = 0;
  /** It has asked for a critter, and none has left its hand since. */
  hasCritter = false;
  /** How often it has ended a turn while a sure ask was plainly open to it. */
  lapses = 0;

  mayHold(kind: number): boolean {
    return (((this.shownKinds | (this.possible.at(-1) ?? 0)) >> kind) & 1) === 1;
  }

  /** How many of its unseen cards can be of the kind. */
  countPossible(kind: number): number {
    return this.possible.filter((kinds) => (kinds >> kind) & 1).length;
  }

  takeUnseen(count: number): void {
    for (let card = 0; card < count; card++) {
      this.possible.push(ANY_KIND);
      this.likely.push(ANY_KIND);
    }
  }

  take(kind: number, count: number): void {
    this.shown[kind] += count;
    this.shownKinds = this.shown[kind] > 0 ? this.shownKinds | (1 << kind) : this.shownKinds & ~(1 << kind);
  }

  /** Takes the card to be the oldest that it can be, which rules out nothing that may be true of the others. */
  show(kind: number, count: number): void {
    const fits = (kinds: number): boolean => ((kinds >> kind) & 1) === 1;
    while (this.shown[kind] < count) {
      const oldest = this.possible.findIndex(fits);
      const likeliest = this.likely.findIndex(fits);
      this.possible.splice(oldest, 1);
      this.likely.splice(likeliest < 0 ? oldest : likeliest, 1);
      if (likeliest < 0) this.lapses++;
      this.take(kind, 1);
    }
  }

  lose(kind: number, count: number): void {
    this.show(kind, count);
    this.take(kind, -count);
    if ((ANY_CRITTER >> kind) & 1) this.hasCritter = false;
  }

  ruleOut(kind: number): void {
    for (let card = 0; card < this.possible.length; card++) this.possible[card] &= ~(1 << kind);
    this.doubt(1 << kind);
  }

  doubt(kinds: number): void {
    for (let card = 0; card < this.likely.length; card++) this.likely[card] &= ~kinds;
  }
}

export interface Memory {
  /** By seat, the viewer's own included. */
  readonly dossiers: readonly Dossier[];
  /** By kind: how many are not yet in a book. */
  readonly inPlay: readonly number[];
}

function noteAsk(dossiers: readonly Dossier[], { seat, target, kind, cards }: AskEvent): void {
  const asker = dossiers[seat];
  const asked = indexOfKind(kind);
  if (CRITTERS.includes(kind)) asker.hasCritter = true;
  else asker.show(indexOfKind(counterpartOf(kind)), 1);
  if (cards.length > 0) {
    dossiers[target].lose(asked, cards.length);
    asker.take(asked, cards.length);
  } else {
    const onOffer = dossiers.reduce((kinds, other) => (other === asker ? kinds : kinds | other.shownKinds), 0);
    if (onOffer & asker.shownKinds & ~ANY_CRITTER & ~(1 << asked)) asker.lapses++;
    asker.doubt(onOffer & ~(1 << asked));
  }
  dossiers[target].ruleOut(asked);
}

function note(dossiers: readonly Dossier[], event: Event): void {
  if (event.type === 'ask') noteAsk(dossiers, event);
  else if (event.type === 'draw') dossiers[event.seat].takeUnseen(1);
  else if (event.type === 'book') for (const card of event.cards) dossiers[event.seat].lose(indexOfCard(card), 1);
}

/** The sizes of the hands before the events, which are the latest. */
function sizesBefore(view: View, events: readonly Event[]): number[] {
  const sizes = [...view.handSizes];
  for (const event of events) {
    if (event.type === 'draw') sizes[event.seat]--;
    else if (event.type === 'book') sizes[event.seat] += event.cards.length;
    else if (event.type === 'ask') {
      sizes[event.seat] -= event.cards.length;
      sizes[event.target] += event.cards.length;
    }
  }
  return sizes;
}

/** What follows from the latest `span` events of the log, and from the books on the table. */
export function recall(view: View, span = Infinity): Memory {
  const events = view.log.slice(Math.max(0, view.log.length - span));
  const dossiers = sizesBefore(view, events).map((size) => {
    const dossier = new Dossier();
    dossier.takeUnseen(size);
    return dossier;
  });
  for (const event of events) note(dossiers, event);
  const inPlay = [...COPIES];
  for (const books of view.books) for (const { cards } of books) for (const card of cards) inPlay[indexOfCard(card)]--;
  return { dossiers, inPlay };
}
