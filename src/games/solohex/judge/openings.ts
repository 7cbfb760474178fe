import { seededRandom } from '../../../engine/random';
import type { View } from '../state';
import { decksFor } from './decks';
import { after, turnsUp } from './prospects';
import { type Prospect, Trials } from './trials';

const DECKS = 24;
const NODES = 6000;
const MOST_OPENINGS = 4;

/**
 * Good ways to the next face-down card, as the positions that they reach. Each is the start of a win with a deck that
 * the best so far loses. They depend on the view alone, so that they add no noise, and the stock must have been seen.
 */
export function openings(view: View): View[] {
  const trials = new Trials(view, decksFor(view, seededRandom(0)));
  trials.extend(trials.present, DECKS, NODES);
  const found: Prospect[] = [];
  for (const index of trials.wins.keys()) {
    if (found.length === MOST_OPENINGS) break;
    if (found.length > 0 && trials.bestOf(found).results[index] === 1) continue;
    const reached = trials.winningLine(index).reduce((at, move) => (turnsUp(at) ? at : after(at, move)), view);
    found.push(trials.prospectOf(reached, trials.present.results.length, NODES));
  }
  return found.map((prospect) => prospect.view);
}
