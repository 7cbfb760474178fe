import type { Seat } from '../../../engine/game';
import { type Random, randomBelow } from '../../../engine/random';
import { ANY_CRITTER, countByKind, type Memory } from '../bot/memory';
import { estimate, weighCards } from '../bot/odds';
import type { View } from '../state';
import { lacks, QuickTable, ROW } from './quick-table';

/** The weight of what cannot be. It is not 0, so that a first layout can find its way to one that can. */
const IMPOSSIBLE = 1e-9;
/** Swaps tried for each unseen card in a hand, before the first layout and between two. */
const FIRST_SWAPS = 300;
const SWAPS = 3;

/** Ways that the unseen cards may lie, each as often as the asks so far make it likely: a Metropolis walk by swaps. */
export class Worlds {
  private readonly known: QuickTable;
  /** The rivals' unseen cards, and then the Draw. */
  private readonly cards: Int32Array;
  private readonly places: readonly { readonly seat: Seat; readonly weights: readonly number[] }[];

  constructor(
    view: View,
    memory: Memory,
    private readonly random: Random,
  ) {
    const known = (this.known = new QuickTable(view, memory));
    const { shown } = memory.dossiers[view.seat];
    countByKind(view.hand).forEach((count, kind) => known.add(view.seat, kind, count - shown[kind]));
    const { unplaced } = estimate(view, memory);
    this.cards = Int32Array.from(unplaced.flatMap((count, kind) => Array<number>(count).fill(kind)));
    this.places = memory.dossiers.flatMap((dossier, seat) =>
      seat === view.seat ? [] : weighCards(dossier).map((row) => ({ seat, weights: row.map((w) => w || IMPOSSIBLE) })),
    );
    this.places.forEach(({ seat }, place) => known.add(seat, this.cards[place], 1));
    known.draw = this.cards.subarray(this.places.length);
    this.stir(FIRST_SWAPS);
  }

  /** The table is the same object each time. */
  next(): QuickTable {
    const { cards, places, random } = this;
    this.stir(SWAPS);
    for (let last = cards.length - 1; last > places.length; last--)
      this.swap(last, places.length + randomBelow(random, last - places.length + 1));
    return this.known;
  }

  private stir(swapsEach: number): void {
    const { cards, places, random } = this;
    for (let swaps = swapsEach * places.length; swaps > 0; swaps--) {
      const [one, other] = [randomBelow(random, places.length), randomBelow(random, cards.length)];
      const before = this.weight(one) * this.weight(other);
      this.swap(one, other);
      if (random() * before > this.weight(one) * this.weight(other)) this.swap(one, other);
    }
  }

  /** No hand holds a whole book, and one that has asked for a critter holds one. */
  private weight(place: number): number {
    if (place >= this.places.length) return 1;
    const { seat, weights } = this.places[place];
    const kind = this.cards[place];
    const { held, heldKinds, hasCritter } = this.known;
    const fits = lacks(held, seat * ROW, kind) > 0;
    return (
      weights[kind] * (fits ? 1 : IMPOSSIBLE) * (hasCritter[seat] && !(heldKinds[seat] & ANY_CRITTER) ? IMPOSSIBLE : 1)
    );
  }

  private swap(one: number, other: number): void {
    const kind = this.cards[one];
    this.put(one, this.cards[other]);
    this.put(other, kind);
  }

  private put(place: number, kind: number): void {
    if (place < this.places.length) {
      this.known.add(this.places[place].seat, this.cards[place], -1);
      this.known.add(this.places[place].seat, kind, 1);
    }
    this.cards[place] = kind;
  }
}
