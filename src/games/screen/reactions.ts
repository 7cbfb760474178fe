import { signal } from '@preact/signals';
import type { Character } from '../../engine/cast';
import type { Seat } from '../../engine/game';
import { pick, seededRandom } from '../../engine/random';

/** How a public event has left a seat. */
export type Mood = 'pleased' | 'vexed';

/** What a character has just said, for a screen reader. */
export const lastWords = signal('');

/** The share of occasions on which a character speaks up. */
const TALKATIVENESS = 0.4;

const LINES: Readonly<Record<Character, Readonly<Record<Mood, readonly string[]>>>> = {
  A: {
    pleased: ['Is that good?', 'I did it!', 'The Any key!', 'Ooh!'],
    vexed: ['Oops.', 'Is it on?', 'Where’s undo?', 'Help?'],
  },
  B: {
    pleased: ['Broke it!', 'Smash!', 'Ha! A crash!', 'Again!'],
    vexed: ['That’s a bug.', 'Reported!', 'Needs a mallet.', 'Grr.'],
  },
  C: {
    pleased: ['As forecast.', 'It adds up.', 'Quite so.', 'Noted.'],
    vexed: ['An outlier.', 'Most irregular.', 'Recount!', 'Hmm.'],
  },
  D: {
    pleased: ['Ship it!', 'It compiles!', 'First try.', 'Neat.'],
    vexed: ['Off by one.', 'More coffee.', 'It’s a feature.', 'Who wrote this?'],
  },
  E: {
    pleased: ['On schedule.', 'Filed.', 'All arranged.', 'Next, please.'],
    vexed: ['Please hold.', 'I’ll remember.', 'Not on the agenda.', 'I see.'],
  },
  F: {
    pleased: ['Acquired.', 'Naturally.', 'A fine quarter.', 'Mine.'],
    vexed: ['A write-off.', 'Want a job?', 'Petty cash.', 'No comment.'],
  },
};

/** What a character says of the move at this cursor, if anything. It knows nothing of the deal, so it can tell nothing. */
export function reactionOf(character: Character, mood: Mood, cursor: number, seat: Seat): string | undefined {
  const random = seededRandom(cursor, seat);
  return random() < TALKATIVENESS ? pick(LINES[character][mood], random) : undefined;
}
