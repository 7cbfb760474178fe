import { seededRandom } from '../../../src/engine/random';
import { practise } from './practice';
import { respond } from './respond';
import { playOut, Tally } from './score';
import { type Opponent, Spot } from './spot';
import { firstLine, type Line, survey } from './survey';
import { type Cards, drawing, evenSample } from './table';

export interface Plan {
  /** Tables for each seat. */
  readonly fit: number;
  readonly score: number;
  /** The responder's hands at each table that is scored. */
  readonly hands: number;
  /** The numbers of cards that it may draw, which must include 0. */
  readonly draws: readonly number[];
}

/** The scored tables come in this many even samples, whose means are independent. */
const BATCHES = 15;
const LARGEST_SAMPLE = 1000;

/** For each of the responder's seats, the fitted value, each batch's bits a hand, and the lines played. */
export function bestResponse(opponent: Opponent, cards: Cards, plan: Plan, seed: number) {
  const practice = practise(cards, seededRandom(seed));
  const draws = plan.draws.map(drawing);
  return [0, 1].map((seat) => {
    const [fitting, scoring] = [1, 3].map((stream) => seededRandom(seed, stream + seat));
    let root: Line | undefined;
    for (let left = plan.fit; left > 0; left -= LARGEST_SAMPLE) {
      for (const table of evenSample(cards, 1 - seat, Math.min(left, LARGEST_SAMPLE), fitting)) {
        const spot = new Spot(opponent, table);
        // A hand that the bot sits out has no lines.
        if (!spot.end) survey((root ??= firstLine(spot)), spot, draws, fitting);
      }
    }
    if (!root) throw new Error('The bot sat out every hand.');
    const response = respond(root, cards, practice);
    const tally = new Tally();
    const batches = Array.from({ length: BATCHES }, () => {
      const tables = evenSample(cards, 1 - seat, Math.ceil(plan.score / BATCHES), scoring);
      let bits = 0;
      for (const table of tables) {
        const spot = new Spot(opponent, table);
        for (let hand = 0; hand < plan.hands; hand++)
          bits += playOut(response, root, spot, table.dealHolding(scoring), tally);
      }
      return bits / (tables.length * plan.hands);
    });
    return { fitted: response.fitted, batches, tally };
  });
}
