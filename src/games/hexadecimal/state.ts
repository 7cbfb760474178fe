import type { HexCard } from '../../cards/hexadec';
import type { Seat } from '../../engine/game';
import type { BettingEvent, BettingState } from '../betting/state';
import type { BettingView } from '../betting/view';
import type { Heat } from './contest';
import { freeStream, type Save, type SaveRule, savesFrom } from './saves';
import { type Disk, surge } from './surge';

export const FIRST_CARDS = 6;
export const LATER_CARDS = 2;
/** The Data Stream gets this many at the deal, and as many again later. */
export const STREAM_CARDS = 3;
/** How many cards a seat may save before the power surge. */
export const EARLY_SAVES = 2;

type OwnEvent =
  | { readonly type: 'sit'; readonly seat: Seat }
  | { readonly type: 'void' }
  | { readonly type: 'stream'; readonly cards: readonly HexCard[] }
  | { readonly type: 'save'; readonly seat: Seat; readonly save: Save }
  | { readonly type: 'done'; readonly seat: Seat }
  | { readonly type: 'heat'; readonly pot: number; readonly heat: number };

export type Event = BettingEvent | OwnEvent;

interface OwnState {
  readonly saveRule: SaveRule;
  /** The Data Stream: three cards, and then six. Cards that break a tie are in `contests` alone. */
  readonly stream: readonly HexCard[];
  /** By seat, the saves that it chose to make. Their cards have left its hand. */
  readonly saved: readonly (readonly Save[])[];
  /** By seat: it sat out the last hand. */
  readonly mustAnte: readonly boolean[];
  /** After a showdown, how each pot that two or more seats could win was decided, in the order of `result.pots`. */
  readonly contests: readonly (readonly Heat[])[];
}

export interface State extends BettingState<OwnEvent>, OwnState {}
export interface View extends BettingView<OwnEvent>, OwnState {}

export const cardsSaved = (saves: readonly Save[]): HexCard[] => saves.flatMap(({ cards }) => cards);

/** The onlooker has none. */
export const ownSaves = ({ saved, seat }: View): readonly Save[] => saved[seat] ?? [];

/** Every save that the seat's RAM allows as the Data Stream stands, in any phase. */
export const possibleSaves = (view: View): Save[] =>
  savesFrom(view.hand, freeStream(view.stream, ownSaves(view), view.saveRule), view.saveRule);

/** The saves that the seat may make now: none unless it is its turn to save. */
export function legalSaves(view: View): Save[] {
  if (view.phase !== 'save' || view.toAct !== view.seat) return [];
  const room = EARLY_SAVES - cardsSaved(ownSaves(view)).length;
  return possibleSaves(view).filter(({ cards }) => cards.length <= room);
}

/** What the seat would have on disk if it made this save, and the power surge came at once. */
export function diskAfter(view: View, save: Save): Disk {
  const ram = view.hand.filter((card) => !save.cards.includes(card));
  return surge(ram, [...ownSaves(view), save], view.stream, view.saveRule);
}

/** What the seat would have on disk if the power surge came now. */
export const diskNow = (view: View): Disk => surge(view.hand, ownSaves(view), view.stream, view.saveRule);
