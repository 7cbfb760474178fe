import { CRITTERS } from '../../../cards/hexadec';
import type { Seat } from '../../../engine/game';
import { counterpartOf, KINDS } from '../books';
import { ANY_CRITTER, ANY_KIND, indexOfKind, type Memory } from '../bot/memory';
import { RECIPES } from '../bot/odds';
import type { View } from '../state';

/** A seat's row in a table by seat and kind. */
export const ROW = KINDS.length;
const MOST_SEATS = 6;

const COUNTERPARTS = KINDS.map((kind) => indexOfKind(counterpartOf(kind)));
const ASKED_WITH = KINDS.map((kind, index) => (CRITTERS.includes(kind) ? ANY_CRITTER : 1 << COUNTERPARTS[index]));
/** By kind: the kinds of its book, how many of each it takes, and how many cards that is. */
export const BOOK_KINDS = RECIPES.map((parts) => parts.reduce((mask, { kind }) => mask | (1 << kind), 0));
const EACH = RECIPES.map(([{ count }]) => count);
export const BOOK_SIZE = RECIPES.map((parts) => parts.length * parts[0].count);

export const isCritter = (kind: number): boolean => ((ANY_CRITTER >> kind) & 1) === 1;
export const lowest = (kinds: number): number => 31 - Math.clz32(kinds & -kinds);

/** How many cards a row of counts lacks of the kind's book. */
export function lacks(counts: Int32Array, row: number, kind: number): number {
  let lacking = 0;
  for (let parts = BOOK_KINDS[kind]; parts; parts &= parts - 1)
    lacking += Math.max(0, EACH[kind] - counts[row + lowest(parts)]);
  return lacking;
}

/** The game and the table's memory of it, in numbers that are changed in place: a playout takes microseconds. */
export class QuickTable {
  private readonly cells = new Int32Array(3 * MOST_SEATS * ROW + ROW + 8 * MOST_SEATS);
  private used = 0;
  /** By seat and kind: the cards held; those that the table knows of; `drawn` when the kind was last doubted. */
  readonly held = this.part(MOST_SEATS * ROW);
  readonly shown = this.part(MOST_SEATS * ROW);
  readonly doubtedAt = this.part(MOST_SEATS * ROW);
  readonly inPlay = this.part(ROW);
  /** By seat. */
  readonly sizes = this.part(MOST_SEATS);
  readonly unseen = this.part(MOST_SEATS);
  readonly drawn = this.part(MOST_SEATS);
  readonly books = this.part(MOST_SEATS);
  readonly hasCritter = this.part(MOST_SEATS);
  /** By seat, as masks of kinds. `possible` is what its unseen cards can be. */
  readonly heldKinds = this.part(MOST_SEATS);
  readonly shownKinds = this.part(MOST_SEATS);
  readonly possible = this.part(MOST_SEATS);
  readonly seats: number;
  readonly isRace: boolean;
  /** Its last card is the top one. */
  draw: ArrayLike<number> = [];
  drawSize: number;
  toAct: Seat;
  /** A mask of seats, once the game is over. */
  winners = 0;

  /** With the viewer's cards and those that the table knows of. The others are still to be added. */
  constructor(view: View, { dossiers, inPlay }: Memory) {
    this.seats = view.handSizes.length;
    this.isRace = view.win === 'out';
    this.drawSize = view.drawSize;
    this.toAct = view.seat;
    this.inPlay.set(inPlay);
    dossiers.forEach(({ shown, shownKinds, possible, likely, hasCritter }, seat) => {
      this.hasCritter[seat] = Number(hasCritter);
      this.shown.set(shown, seat * ROW);
      this.shownKinds[seat] = shownKinds;
      this.possible[seat] = possible.at(-1) ?? 0;
      this.unseen[seat] = possible.length;
      this.books[seat] = view.books[seat].length;
      shown.forEach((count, kind) => {
        this.add(seat, kind, count);
        this.doubtedAt[seat * ROW + kind] = -likely.filter((kinds) => (kinds >> kind) & 1).length;
      });
    });
  }

  copy(other: QuickTable): void {
    this.cells.set(other.cells);
    this.draw = other.draw;
    this.drawSize = other.drawSize;
    this.toAct = other.toAct;
    this.winners = 0;
  }

  add(seat: Seat, kind: number, count: number): void {
    this.sizes[seat] += count;
    if ((this.held[seat * ROW + kind] += count) > 0) this.heldKinds[seat] |= 1 << kind;
    else this.heldKinds[seat] &= ~(1 << kind);
  }

  /** The kinds that the seat may ask for. */
  askable(seat: Seat): number {
    let kinds = 0;
    for (let held = this.heldKinds[seat]; held; held &= held - 1) kinds |= ASKED_WITH[lowest(held)];
    return kinds;
  }

  /** The kinds that the seat holds or may hold, for all that the table knows. */
  mayHold(seat: Seat): number {
    return this.shownKinds[seat] | (this.unseen[seat] > 0 ? this.possible[seat] : 0);
  }

  /** As `afterAsk` in the rules. */
  ask(target: Seat, kind: number): void {
    const seat = this.toAct;
    const count = this.held[target * ROW + kind];
    if (isCritter(kind)) this.hasCritter[seat] = 1;
    else this.reveal(seat, COUNTERPARTS[kind], 1);
    this.possible[target] &= ~(1 << kind);
    this.doubtedAt[target * ROW + kind] = this.drawn[target];
    if (count > 0) {
      this.remove(target, kind, count);
      this.add(seat, kind, count);
      this.show(seat, kind, count);
      this.layDown(seat, kind);
    } else {
      for (let other = 0; other < this.seats; other++)
        for (let passed = other === seat ? 0 : this.shownKinds[other]; passed; passed &= passed - 1)
          this.doubtedAt[seat * ROW + lowest(passed)] = this.drawn[seat];
      this.drawCard(seat);
    }
    if (this.sizes[seat] === 0 || this.sizes[target] === 0) this.settle(seat, target);
    if (this.winners) return;
    let next = count > 0 ? seat : seat + 1;
    while (this.sizes[next % this.seats] === 0) next++;
    this.toAct = next % this.seats;
  }

  private part(length: number): Int32Array {
    return this.cells.subarray(this.used, (this.used += length));
  }

  private show(seat: Seat, kind: number, count: number): void {
    if ((this.shown[seat * ROW + kind] += count) > 0) this.shownKinds[seat] |= 1 << kind;
    else this.shownKinds[seat] &= ~(1 << kind);
  }

  private reveal(seat: Seat, kind: number, count: number): void {
    const news = count - this.shown[seat * ROW + kind];
    if (news <= 0) return;
    this.unseen[seat] -= news;
    this.show(seat, kind, news);
  }

  private remove(seat: Seat, kind: number, count: number): void {
    this.reveal(seat, kind, count);
    this.show(seat, kind, -count);
    this.add(seat, kind, -count);
    if (isCritter(kind)) this.hasCritter[seat] = 0;
  }

  private layDown(seat: Seat, kind: number): void {
    while (lacks(this.held, seat * ROW, kind) === 0) {
      for (let parts = BOOK_KINDS[kind]; parts; parts &= parts - 1) {
        this.remove(seat, lowest(parts), EACH[kind]);
        this.inPlay[lowest(parts)] -= EACH[kind];
      }
      this.books[seat]++;
    }
  }

  private drawCard(seat: Seat): void {
    if (this.drawSize === 0) return;
    const kind = this.draw[--this.drawSize];
    this.add(seat, kind, 1);
    this.unseen[seat]++;
    this.drawn[seat]++;
    this.possible[seat] = ANY_KIND;
    this.layDown(seat, kind);
  }

  private settle(asker: Seat, target: Seat): void {
    const emptied = [asker, target].filter((seat) => this.sizes[seat] === 0);
    const winner = emptied.find((seat) => this.isRace && this.books[seat] > 0);
    if (winner !== undefined) return void (this.winners = 1 << winner);
    for (const seat of emptied) this.drawCard(seat);
    if (this.sizes.some((size) => size > 0)) return;
    const most = Math.max(...this.books);
    this.books.forEach((books, seat) => (this.winners |= Number(books === most) << seat));
  }
}
