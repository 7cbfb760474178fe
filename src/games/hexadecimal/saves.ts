import { sum } from '../../engine/sum';
import { type HexCard, inDeckOrder, RANKS, valueOf } from '../../cards/hexadec';
import type { Move } from '../../engine/game';

export type SaveRule = 'single' | 'combine';

export interface Save {
  /** One card or two, in deck order. */
  readonly cards: readonly HexCard[];
  /** A card of the Data Stream. */
  readonly against: HexCard;
}

export const DOUBLE_HEX_WORTH = 16;
const UNITS: Readonly<Partial<Record<number, string>>> = { 4: 'a nibble', 8: 'a byte', 16: 'a hex' };

const isUnit = (total: number): boolean => total === 4 || total === 8 || total === 16;

/** Whether one card of this value may be saved against a stream card of that one. */
export const fits = (value: number, against: number): boolean =>
  isUnit(value + against) || isUnit(Math.abs(value - against)) || value + against === 0;

const totalOf = (cards: readonly HexCard[]): number => sum(cards.map(valueOf));
const isDoubleHex = ({ cards, against }: Save): boolean => cards.length === 1 && totalOf([...cards, against]) === 0;

export const addsUp = ({ cards, against }: Save): boolean =>
  cards.length === 1 ? fits(valueOf(cards[0]), valueOf(against)) : isUnit(totalOf([...cards, against]));

export const worthOf = (save: Save): number => (isDoubleHex(save) ? DOUBLE_HEX_WORTH : totalOf(save.cards));
export const saveMove = ({ cards, against }: Save): Move => `save:${cards.join(',')}:${against}`;

/** The arithmetic of a save that adds up: "B − 3 = 8, a byte". The `short` one fits on a button. */
export function saveSum(save: Save, length: 'full' | 'short' = 'full'): string {
  if (isDoubleHex(save)) return `Zip + Zip = ${length === 'full' ? '16 + 16 = ' : ''}32, a double-hex`;
  const values = [...save.cards, save.against].map(valueOf);
  const total = sum(values);
  if (isUnit(total)) return `${values.map((value) => RANKS[value]).join(' + ')} = ${total}, ${UNITS[total]}`;
  const [high, low] = [Math.max(...values), Math.min(...values)];
  return `${RANKS[high]} − ${RANKS[low]} = ${high - low}, ${UNITS[high - low]}`;
}

/** The stream cards that can still serve a seat which has made these saves. */
export const freeStream = (stream: readonly HexCard[], made: readonly Save[], rule: SaveRule): HexCard[] =>
  stream.filter((card) => rule === 'single' || !made.some(({ against }) => against === card));

/** Every save that the cards allow, each taken by itself. */
export function savesFrom(ram: readonly HexCard[], stream: readonly HexCard[], rule: SaveRule): Save[] {
  const cards = inDeckOrder(ram);
  const pairs = rule === 'combine' ? cards.flatMap((card, at) => cards.slice(at + 1).map((mate) => [card, mate])) : [];
  return [...cards.map((card) => [card]), ...pairs]
    .flatMap((set) => stream.map((against) => ({ cards: set, against })))
    .filter(addsUp);
}
