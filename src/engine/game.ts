import type { Names } from './words';

export type Seat = number;
export type Move = string;
export type OptionValue = string | number;
export type Options = Readonly<Record<string, OptionValue>>;

/** In a game for several, the seat of someone who sees only what every player has witnessed. */
export const ONLOOKER: Seat = -1;

export interface Setup {
  readonly deal: number;
  readonly options?: Options;
}

export type Played<State> =
  { readonly ok: true; readonly state: State } | { readonly ok: false; readonly reason: string };

/** The public contract of every game. States and views are immutable JSON, and opaque outside their game. */
export interface Game<State = unknown, View = unknown> {
  /** Options left out take their defaults. Throws a RangeError that names a bad deal, option or value. */
  start(setup: Setup): State;
  /** Undefined once the game is over. */
  toAct(state: State): Seat | undefined;
  /** All that the seat has witnessed in this hand: no hidden card, and not the deal number. */
  view(state: State, seat: Seat): View;
  /** Empty unless the view's seat is to act. */
  moves(view: View): readonly Move[];
  /** Never throws, whatever the string. A refusal's reason is a sentence to show the player. */
  play(state: State, move: string): Played<State>;
  scores(state: State): readonly number[];
  /** Undefined until the game is over. */
  winners(state: State): readonly Seat[] | undefined;
}

/** A game, with all else that shared code needs from it. Each game's `rules.ts` exports one as `rules`. */
export interface Rules<State = unknown, View = unknown> extends Game<State, View> {
  /**
   * What the latest move (or the deal) did, as the view's seat saw it, in a sentence for each event. `players` is
   * `names`, but for a seat that another person has taken over.
   */
  narrate(view: View, names: Names, players: Names): readonly string[];
  /**
   * With several seats: the last thing that mattered, within `HEADLINE_ROOM` if the names are `shortName`s. `isOfHand`
   * asks for the last hand's result rather than the game's.
   */
  headline?(view: View, names: Names, players: Names, isOfHand?: boolean): string;
  /** The sentence that opens a hint, where the move names a player: a brain knows no names. */
  suggestion?(move: Move, names: Names): string | undefined;
  /** A move to make for a person unasked. `aids` names those of the spec's aids that are switched on. */
  automatic?(view: View, aids: ReadonlySet<string>): Move | undefined;
  /** A seat that the player in seat `by` may play for the rest of the hand, if a bot has it. */
  takeOver?(view: View): { readonly seat: Seat; readonly by: Seat } | undefined;
  /** Whether the view's seat may claim the rest of the hand, and the move of each seat to act once it has. */
  readonly claim?: { holds(view: View): boolean; next(view: View): Move | undefined };
  /** Patience: the moves that win a foregone conclusion. */
  finish?(view: View): readonly Move[] | undefined;
  /** Patience: moves are still legal, yet the view proves that none of them can lead anywhere. */
  deadEnd?(view: View): boolean;
  /** Patience: how many moves a line from `start` counts as, against par. A run, or a card with its draws, is one. */
  countMoves?(start: State, moves: readonly Move[]): number;
  /** The scores if the game is broken off here, where they are not `scores`. */
  standings?(state: State): readonly number[];
  /** Whether the game is over because a player chose to stop, which proves nothing against a rival. */
  isCutShort?(state: State): boolean;
  /** By seat, the first cards of this hand, in a game where earlier play can change who is dealt what. */
  dealt?(state: State): readonly (readonly string[])[];
  /** Whether the seat can neither play again nor win, though the game may go on. */
  isOut?(state: State, seat: Seat): boolean;
  /** The seat's values for the spec's figures, over the whole game so far. */
  figures?(state: State, seat: Seat): Readonly<Record<string, number>>;
  /**
   * The deals that may be a deal of the day, where not all may: base64 of a bitmap in which bit `i & 7` of byte
   * `i >> 3` stands for deal `i + 1`, with default options. Frozen, so that a date keeps its deal in every release.
   */
  readonly dailyDeals?: string;
}

/** In a game for several, every seat wins. */
export const isDraw = (winners: readonly Seat[], seats: number): boolean => seats > 1 && winners.length === seats;

export const accept = <State>(state: State): Played<State> => ({ ok: true, state });
export const refuse = (reason: string): Played<never> => ({ ok: false, reason });
