import { type ComponentType, createContext } from 'preact';
import type { Client } from '../../client/client';
import type { Move, Seat } from '../../engine/game';
import type { Names } from '../../engine/words';

/** Cards that lay hidden from some seat. */
export interface Hidden {
  readonly title: string;
  readonly cards: readonly string[];
}

export interface OpenProps<State> {
  /** At the end of the hand, and at the moment to show first. */
  readonly end: State;
  readonly moment: State;
  readonly names: Names;
  readonly home: Seat;
  /** The mistakes to mark, each with the state in which it was made. */
  readonly slips: readonly { readonly state: State; readonly played: Move; readonly better: Move }[];
}

/** What a review needs of a game's screen. It is handed states only of hands that are over. */
export interface Reviewing<View = unknown, State = unknown> {
  /** A legal move, to follow "You chose to". It tells nothing of what came of it. */
  inWords(view: View, move: Move, names: Names): string;
  /** "Trick 5", where the move's number says too little. */
  occasion?(view: View): string;
  /** A sentence on what the judge counts, where that is not the score. */
  readonly measure?: string;
  hidden?(state: State, names: Names): readonly Hidden[];
  /** In place of `hidden`: the whole hand to step through, with all cards open. */
  readonly Diagram?: ComponentType<OpenProps<State>>;
}

/** True in the replay of a person's game, whose hands can be reviewed as in play. */
export const IsOwnReplay = createContext(false);

/** The review of a hand that has just ended. There is none at a table with other phones, which would have to wait. */
export function handReviewLink(
  client: Client<{ readonly handIndex: number }>,
  isOwnReplay = false,
): string | undefined {
  const { mode, here, people, status, view } = client;
  const isOffered =
    (mode === 'play' || isOwnReplay) && here.length > 0 && here.length === people.length && !client.isSealed.value;
  return isOffered ? `#/review/${status.peek().id}?hand=${view.value.handIndex + 1}` : undefined;
}
