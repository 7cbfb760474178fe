import type { HexCard } from '../../../cards/hexadec';
import type { Move } from '../../../engine/game';
import { type Save, saveMove } from '../saves';
import { diskAfter, legalSaves, type View } from '../state';
import { compareDisks } from '../surge';

/** What the player's picks, from RAM and from the Data Stream, come to. */
export interface Choice {
  /** Those from RAM. */
  readonly cards: readonly HexCard[];
  /** The legal saves that use all of `cards`. */
  readonly open: readonly Save[];
  /** The save that the button makes. None while no card is picked, or one still needs a partner. */
  readonly save?: Save;
}

const uses = (save: Save, cards: readonly HexCard[]): boolean => cards.every((card) => save.cards.includes(card));

/** The save that leaves the best power surge, as the Data Stream stands. */
export function bestSave(view: View, saves: readonly Save[]): Save | undefined {
  const rated = saves.map((save) => ({ save, disk: diskAfter(view, save) }));
  return rated.sort((a, b) => compareDisks(b.disk, a.disk)).at(0)?.save;
}

/** Unless the player has picked a stream card too, the hint's is taken, or else the best. */
export function choiceOf(view: View, picks: readonly HexCard[], hint?: Move): Choice {
  const legal = legalSaves(view);
  const cards = picks.filter((card) => view.hand.includes(card));
  const open = legal.filter((save) => uses(save, cards));
  if (open.length === 0) return { cards: [], open: legal };
  const exact = open.filter((save) => save.cards.length === cards.length);
  const save =
    exact.find(({ against }) => picks.includes(against)) ??
    exact.find((candidate) => saveMove(candidate) === hint) ??
    bestSave(view, exact);
  return { cards, open, save };
}

/** The picks after a tap on a card in RAM: it is put back, joins the one picked, or takes its place. */
export function toggled({ cards, open }: Choice, card: HexCard): HexCard[] {
  if (cards.includes(card)) return cards.filter((other) => other !== card);
  return open.some((save) => save.cards.includes(card)) ? [...cards, card] : [card];
}
