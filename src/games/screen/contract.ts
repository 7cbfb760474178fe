import { signal } from '@preact/signals';
import type { ComponentType } from 'preact';
import type { Move, Options } from '../../engine/game';
import type { Match } from '../../match/match';
import type { Term } from '../../ui/terms';

export interface ScreenProps<View> {
  readonly match: Match<View>;
}

/**
 * A screen sets this while it plays out the latest move, to words that do not give the outcome away. The header shows
 * them in place of the move's own, and the sound of a score waits. A screen reader is told everything at once.
 */
export const suspense = signal<string | undefined>(undefined);

/** A paragraph, one of our rulings, some cards with a caption, or a table whose first row is its head. */
export type Block =
  | string
  | { readonly ruling: string }
  | { readonly cards: readonly string[]; readonly caption: string }
  | { readonly table: readonly (readonly string[])[] };

/** The illustrated rules. */
export interface Guide {
  readonly sections: readonly { readonly title: string; readonly blocks: readonly Block[] }[];
  /** The game's own jargon. That of the Hexadec deck is in `deck-terms.ts`. */
  readonly terms: readonly Term[];
}

export interface LessonStep {
  /** About 140 characters at most, to leave room for the table on a small phone. */
  readonly text: string;
  /** What the learner must play, which the table points out. With none, a button leads on. */
  readonly moves?: readonly Move[];
  /** Moves then made unasked, for whichever seat is to act, before the next step. */
  readonly replies?: readonly Move[];
}

/** A scripted game, with the learner in seat 0. */
export interface Lesson {
  readonly deal: number;
  readonly options?: Options;
  /** Moves made before the lesson starts. */
  readonly prelude?: readonly Move[];
  readonly steps: readonly LessonStep[];
}

/** Each game's `screen/index.tsx` exports one as `screen`. */
export interface GameScreen<View = unknown> {
  /** Fills a flex column between the header and the toolbar. It also shows replays and the lesson. */
  readonly Screen: ComponentType<ScreenProps<View>>;
  readonly guide: Guide;
  readonly lesson: Lesson;
  /** How many beats a view stays before the next bot moves, where not one. */
  readonly linger?: (view: View, match: Match<View>) => number;
  /** What the closing summary shows below the standings. */
  readonly Summary?: ComponentType<ScreenProps<View>>;
  /** Set where the last position must be read first: the screen then sets `match.summaryOpen` itself. */
  readonly opensSummary?: boolean;
}
