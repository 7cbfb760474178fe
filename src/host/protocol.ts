// All that a host and a client say to each other. It is JSON, and no update has a state, a move list or a deal number.
import type { Advice, Verdict } from '../engine/brain';
import type { Bot, Character } from '../engine/cast';
import type { Move, Options, Seat } from '../engine/game';
import type { GameId } from '../games/catalog';
import type { SavedGame } from '../storage/record';

/** A game is played, watched as a replay, or learnt in a lesson. Only one that is played is saved. */
export type Mode = 'play' | 'watch' | 'learn';

/** Whose decision it is. `person` is the own seat of the person who plays `seat`. */
export type Turn =
  | { readonly of: 'nobody' }
  | { readonly of: 'table'; readonly seat: Seat }
  | { readonly of: 'person'; readonly seat: Seat; readonly person: Seat }
  | ({ readonly of: 'bot'; readonly seat: Seat } & Bot);

/** How the game came to be where it is. `seating` moves no card: it changes who looks or who plays. */
export interface Change {
  readonly by: 'opening' | 'move' | 'undo' | 'redo' | 'jump' | 'seating';
  readonly from: number;
  /** Whether this client asked for it. */
  readonly isAnswer: boolean;
}

/** The game just after one move. */
export interface Moment<View = unknown> {
  readonly view: View;
  /** By seat, the own seat of whoever played it. */
  readonly players: readonly Seat[];
}

/** A seat that a bot is playing, and that a person on this phone may take. */
export interface Vacancy {
  readonly seat: Seat;
  readonly person: Seat;
}

/** The game as one client may see it. */
export interface Snapshot<View = unknown> extends Moment<View> {
  readonly serial: number;
  readonly cursor: number;
  /** The number of moves, with those that can be redone. */
  readonly length: number;
  readonly change: Change;
  /** The moments that the change passed through, unless they are very many. */
  readonly trail: readonly Moment<View>[];
  /** The own seat of the person who has the phone. Null while several share it, and the view is the onlooker's. */
  readonly holder: Seat | null;
  /** The seat to draw nearest the player. */
  readonly home: Seat;
  readonly turn: Turn;
  /** Those that this client may make now. */
  readonly moves: readonly Move[];
  readonly scores: readonly number[];
  /** Empty until the game is over, and if it is given up. */
  readonly winners: readonly Seat[];
  readonly givenUp: boolean;
  /** Won by someone, or given up, so that nothing can be taken back. */
  readonly isClosed: boolean;
  /** Whether this client may have the bots play the game out. */
  readonly canPlayOut: boolean;
  readonly deadEnd: boolean;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  /** Seats that their people have handed to a bot. */
  readonly handedOver: readonly Vacancy[];
  /** A bot's seat that the rules let a person take over. */
  readonly takeOver: Vacancy | null;
  /** What the host will do unasked, once it is told that this snapshot has been seen. */
  readonly pending: 'move' | 'curtain' | null;
  /** While the pending move is one of a list, as in a solution: whether it is the latest move again. */
  readonly recital: { readonly repeats: boolean } | null;
}

/** What changes without a move. */
export interface Status {
  /** Of the saved game. */
  readonly id: string;
  /** The cursor as it is stored. */
  readonly saved: number | null;
  readonly assisted: boolean;
  /** Milliseconds of play, and whether they are counting. */
  readonly elapsed: number;
  readonly isRunning: boolean;
  /** The cards that this client has picked for its decision. They are no move yet. */
  readonly picks: readonly string[];
  /** What this phone has had the host remember. */
  readonly notes: SavedGame['screen'];
  /** Only in a game between phones: the people who are away, and those of them for whom a bot stands in. */
  readonly phones?: { readonly away: readonly Seat[]; readonly covered: readonly Seat[] };
}

export interface Welcome {
  readonly game: GameId;
  readonly options: Options;
  readonly mode: Mode;
  /** By seat. */
  readonly names: readonly string[];
  readonly characters: readonly (Character | null)[];
  /** The seats that people sit in. */
  readonly people: readonly Seat[];
  /** Those of them who use this client. */
  readonly here: readonly Seat[];
  readonly snapshot: Snapshot;
  readonly status: Status;
}

/** Where a search for the last winnable position ended, and the verdict on the position after that. */
export type Rewound =
  | { readonly to: 'here' | 'nowhere'; readonly next?: Verdict }
  | { readonly to: 'earlier'; readonly next?: Verdict; readonly move: Move; readonly after: Moment };

/** The whole game, for a link or a new start. */
export type Copy = Pick<
  SavedGame,
  | 'game'
  | 'deal'
  | 'options'
  | 'seats'
  | 'moves'
  | 'automatic'
  | 'given'
  | 'standIns'
  | 'cursor'
  | 'daily'
  | 'challenge'
>;

/** The most moments that one request may ask for. */
export const LONGEST_PAST = 16;

/** What any client may ask. `at` is the cursor that the player saw: once that has passed, nothing is done. */
export interface SeatRequests {
  join(): Welcome;
  /** Whether anyone is looking. The clock and the bots run only while someone is. */
  attend(isLooking: boolean): void;
  leave(): void;
  /** This snapshot has been on show for long enough. */
  seen(serial: number): void;
  /** A move or, in patience, several that are undone as one. If any is refused, none is made. */
  play(moves: readonly Move[], at?: number): void;
  claim(at?: number): void;
  pick(cards: readonly string[], at?: number): void;
  /** Lifts the curtain for the person whose turn it is. Answers with the index of their last decision. */
  hold(person: Seat): number | null;
  /** Has a bot play the holder's cards until the hand ends. */
  handOver(): void;
  /** Fills a vacancy. */
  takeSeat(seat: Seat): void;
  /** The moments after the cursor `from`, up to `to`. From -1, they include the deal. */
  past(from: number, to: number): readonly Moment[];
}

/** What needs or tells hidden cards, or changes the game for everyone. Only the host's own phone is granted these. */
export interface OwnRequests {
  undo(): void;
  redo(): void;
  seek(cursor: number): void;
  giveUp(): void;
  /** Once every person is out of the game, has the bots play the rest without pause. Answers when it is over. */
  playOut(): void;
  remember(notes: SavedGame['screen']): void;
  /** In a lesson, has these played one at a time. With none, it stops any recital. */
  recite(moves: readonly Move[]): void;
  deal(): number;
  copy(): Copy;
  hint(): Advice;
  peek(): Advice;
  verdict(): Verdict;
  /** Searches on where the verdict is `unknown`, for as long as the position stands. */
  ponder(): Verdict;
  stopPondering(): void;
  rewind(): Rewound;
  /** Recites a solution, if there is one. */
  demonstrate(): Verdict;
}

export type Requests = SeatRequests & OwnRequests;
export type RequestName = keyof Requests;

export interface Request<Name extends RequestName = RequestName> {
  readonly id: number;
  readonly name: Name;
  readonly values: Parameters<Requests[Name]>;
}

export type Reply =
  | { readonly type: 'answer'; readonly id: number; readonly value?: unknown }
  | { readonly type: 'refusal'; readonly id: number; readonly reason: string };

export type Notice = 'branched' | 'botFailed';

export type Update =
  | { readonly type: 'snapshot'; readonly snapshot: Snapshot; readonly status: Status }
  | { readonly type: 'status'; readonly status: Status }
  | { readonly type: 'notice'; readonly about: Notice };

/** A request that the host will not grant. Its message is for the player, and empty if the position has passed. */
export class Refused extends Error {}
