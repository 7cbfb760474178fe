import type { ComponentType } from 'preact';
import type { Move, Options } from '../../engine/game';
import type { Client } from '../../client/client';
import type { Scene } from '../../client/playback';
import type { LessonStep } from '../../client/tutor';
import type { Snapshot } from '../../host/protocol';
import type { Term } from '../../ui/terms';
import type { Reviewing } from './reviewing';
import type { Show, Win } from './show';

export interface ScreenProps<View> {
  readonly client: Client<View>;
}

/** A length of time, in beats of the player's chosen pace. */
export interface Stay {
  readonly beats: number;
  /** At any pace. */
  readonly leastMs?: number;
}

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

/** A scripted game, with the learner in seat 0. */
export interface Lesson {
  readonly deal: number;
  readonly options?: Options;
  /** Moves made before the lesson starts. */
  readonly prelude?: readonly Move[];
  readonly steps: readonly LessonStep[];
}

/** Each game's `screen/index.tsx` exports one as `screen`. */
export interface GameScreen<View = unknown, State = unknown> {
  /** Fills a flex column between the header and the toolbar. It also shows replays and the lesson. */
  readonly Screen: ComponentType<ScreenProps<View>>;
  readonly guide: Guide;
  readonly lesson: Lesson;
  readonly reviewing: Reviewing<View, State>;
  /** What plays when a person at this phone wins. */
  readonly celebration: (win: Win<View>) => Show;
  /** The stages in which the latest move is played out. The screen draws the one that `client.playback` is at. */
  readonly scenes?: (
    snapshot: Snapshot<View>,
    table: Pick<Client, 'mode' | 'people'>,
  ) => readonly (Stay & Pick<Scene, 'suspense'>)[];
  /** How long a position stays before the next bot moves, where not one beat. */
  readonly linger?: (snapshot: Snapshot<View>) => Stay;
  /** What the closing summary shows below the standings. */
  readonly Summary?: ComponentType<ScreenProps<View>>;
  /** Set where the last position must be read first: the screen then sets `client.summaryOpen` itself. */
  readonly opensSummary?: boolean;
}
