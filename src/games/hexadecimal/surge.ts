import { sum } from '../../engine/sum';
import type { HexCard } from '../../cards/hexadec';
import { freeStream, type Save, type SaveRule, savesFrom, worthOf } from './saves';

/** A seat's cards after a power surge. */
export interface Disk {
  /** What the surge saves, apart from the seat's own earlier saves. */
  readonly saves: readonly Save[];
  /** What stays in RAM. */
  readonly left: readonly HexCard[];
  /** The earlier saves included. */
  readonly worth: number;
  /** A full data dump: nothing is left. */
  readonly full: boolean;
}

export const worthOfAll = (saves: readonly Save[]): number => sum(saves.map(worthOf));

/** Positive if the first is better: a full dump beats any other, and then the greater worth wins. */
export const compareDisks = (a: Disk, b: Disk): number => Number(a.full) - Number(b.full) || a.worth - b.worth;

/** For one seat's disks, where the same worth from more cards counts too. */
export const isImprovement = (disk: Disk, before: Disk): boolean =>
  (compareDisks(disk, before) || before.left.length - disk.left.length) > 0;

export function withSave({ saves, left, worth }: Disk, save: Save): Disk {
  const rest = left.filter((card) => !save.cards.includes(card));
  return { saves: [...saves, save], left: rest, worth: worth + worthOf(save), full: rest.length === 0 };
}

/** The best way there is to save the rest of a RAM, after the saves already `made`. */
export function surge(
  ram: readonly HexCard[],
  made: readonly Save[],
  stream: readonly HexCard[],
  rule: SaveRule,
): Disk {
  const open = savesFrom(ram, freeStream(stream, made, rule), rule);
  // At most one save is taken from each group: a RAM card's with `single`, a stream card's with `combine`.
  const groups =
    rule === 'single'
      ? ram.map((card) => open.filter(({ cards }) => cards[0] === card))
      : stream.map((card) => open.filter(({ against }) => against === card));
  const unsaved: Disk = { saves: [], left: ram, worth: worthOfAll(made), full: ram.length === 0 };
  const bestByLeft = new Map([[ram.join(), unsaved]]);
  for (const group of groups) {
    for (const disk of [...bestByLeft.values()]) {
      for (const save of group.filter(({ cards }) => cards.every((card) => disk.left.includes(card)))) {
        const next = withSave(disk, save);
        const key = next.left.join();
        if (next.worth > (bestByLeft.get(key)?.worth ?? -1)) bestByLeft.set(key, next);
      }
    }
  }
  return [...bestByLeft.values()].reduce((best, disk) => (isImprovement(disk, best) ? disk : best));
}
