import { BOOKS, bookOfKind, cardsOfBook, KINDS } from '../books';
import type { View } from '../state';
import { ANY_CRITTER, countByKind, type Dossier, type Memory } from './memory';

const FITTING_ROUNDS = 8;
/** The weight left to a kind that a seat let go by, by how often that seat has been caught missing a sure ask. */
const WEIGHT_OF_DOUBTED = [0.1, 0.4, 0.7, 1];

const RECIPE_OF_BOOK = new Map(
  BOOKS.map((book) => [
    book,
    countByKind(cardsOfBook(book)).flatMap((count, kind) => (count > 0 ? [{ kind, count }] : [])),
  ]),
);
/** By kind: how many of which kinds make its book. */
export const RECIPES = KINDS.map((kind) => RECIPE_OF_BOOK.get(bookOfKind(kind)) ?? []);

/** How many cards a holding lacks of the kind's book. */
export const lacking = (counts: readonly number[], kind: number): number =>
  RECIPES[kind].reduce((sum, part) => sum + Math.max(0, part.count - counts[part.kind]), 0);

export interface Odds {
  /** By kind: the viewer's own cards, and those that it cannot place. */
  readonly held: readonly number[];
  readonly unplaced: readonly number[];
  /** By seat and kind: the chance that the seat holds any, and the chance that a given unplaced one is there. */
  readonly chance: readonly (readonly number[])[];
  readonly share: readonly (readonly number[])[];
}

/** The kinds that the seat cannot hold one more of, or it would have laid their book down. */
function completing({ shown }: Dossier): number {
  let kinds = 0;
  for (let kind = 0; kind < KINDS.length; kind++) {
    const short = RECIPES[kind].some((part) => part.kind === kind && shown[kind] < part.count);
    if (short && lacking(shown, kind) === 1) kinds |= 1 << kind;
  }
  return kinds;
}

/** For each unseen card of the hand, a weight for each kind. */
export function weighCards(dossier: Dossier): number[][] {
  const excluded = completing(dossier);
  const doubted = WEIGHT_OF_DOUBTED[Math.min(dossier.lapses, WEIGHT_OF_DOUBTED.length - 1)];
  const critterUnseen = dossier.hasCritter && (dossier.shownKinds & ANY_CRITTER) === 0;
  const critter = critterUnseen ? dossier.possible.findIndex((kinds) => kinds & ANY_CRITTER) : -1;
  return dossier.possible.map((possible, card) => {
    const likely = card === critter ? ANY_CRITTER : dossier.likely[card];
    const unlikely = card === critter ? 0.02 : doubted;
    return KINDS.map((_, kind) => (((possible & ~excluded) >> kind) & 1) * ((likely >> kind) & 1 ? 1 : unlikely));
  });
}

/** Iterative proportional fitting: scales the rows to their sizes and the columns to their totals, in turn. */
function fit(rows: readonly number[][], sizes: readonly number[], totals: readonly number[]): void {
  const scales = totals.map((total) => total);
  const sums = totals.map(() => 0);
  for (let round = 0; round < FITTING_ROUNDS; round++) {
    rows.forEach((row, index) => {
      let sum = 0;
      for (let kind = 0; kind < row.length; kind++) sum += row[kind] *= scales[kind];
      const scale = sum && sizes[index] / sum;
      for (let kind = 0; kind < row.length; kind++) sums[kind] += row[kind] *= scale;
    });
    totals.forEach((total, kind) => (scales[kind] = sums[kind] && total / sums[kind]));
    sums.fill(0);
  }
  for (const row of rows) for (let kind = 0; kind < row.length; kind++) row[kind] *= scales[kind];
}

/** Where the cards probably are. A chance is 0 only where the memory proves that the seat has none. */
export function estimate(view: View, { dossiers, inPlay }: Memory): Odds {
  const held = countByKind(view.hand);
  const unplaced = inPlay.map((count, kind) =>
    dossiers.reduce((left, { shown }, seat) => left - (seat === view.seat ? held : shown)[kind], count),
  );
  const hands = dossiers.map((dossier, seat) => (seat === view.seat ? [] : weighCards(dossier)));
  const cards = hands.flat();
  fit([...cards, KINDS.map(() => 1)], [...cards.map(() => 1), view.drawSize], unplaced);

  const share = hands.map((hand) =>
    unplaced.map((count, kind) => count && Math.min(1, hand.reduce((sum, card) => sum + card[kind], 0) / count)),
  );
  const chance = dossiers.map(({ shown }, seat) =>
    unplaced.map((count, kind) => (shown[kind] > 0 ? 1 : 1 - (1 - share[seat][kind]) ** count)),
  );
  return { held, unplaced, chance, share };
}
