// What the strong bot makes of its cards, worked out against hands and deals that all imagined hands share.
import { valueOf } from '../../../cards/hexadec';
import { seededRandom } from '../../../engine/random';
import { shareBeaten } from '../../betting/bot/shares';
import type { Holding } from '../../betting/bot/spot';
import { shuffleFront } from '../../betting/bot/unseen';
import { scoreOf, SURGES } from '../bot/evaluator';
import { finalHolding, holdingToCome } from '../bot/holding';
import { scorer, unseenValues } from '../bot/model';
import { fieldOf } from '../bot/prospects';
import { FIRST_CARDS, LATER_CARDS, STREAM_CARDS, type View } from '../state';

/** The hands, and the deals of the cards to come. A surge costs far more where cards may combine. */
const SIZES = { single: [96, 48], combine: [48, 24] };
const LAST_FIELD = 512;
/** More than any score. */
const SCORES = 400;

export interface Yardstick {
  /** For six cards, beside the first three of the stream. */
  early(ram: readonly number[]): Holding;
  /** For scores, with the stream as `turned` now ends it. */
  late(): (score: number) => Holding;
}

function sharesAmong(scores: readonly number[]): (score: number) => number {
  const sorted = new Int32Array(scores).sort();
  const known = Array<number>(SCORES).fill(0);
  return (score) => (known[score] ||= shareBeaten(score, sorted));
}

/** It is part of how rivals are taken to play, and so is the same for every seed. */
export function yardstickOf(view: View, turned: readonly number[]): Yardstick {
  const { saveRule, round } = view;
  const [hands, deals] = SIZES[saveRule];
  const random = seededRandom(0);
  const surge = SURGES[saveRule];
  const field = fieldOf(view, round === 2 ? LAST_FIELD : hands, random);
  const unseen = [...unseenValues(view), ...view.stream.slice(STREAM_CARDS).map(valueOf)];
  const futures = Array.from({ length: deals }, () => {
    shuffleFront(unseen, STREAM_CARDS + LATER_CARDS, random);
    const stream = [...view.stream.slice(0, STREAM_CARDS).map(valueOf), ...unseen.slice(0, STREAM_CARDS)];
    const scores = field.slice(0, hands).map((ram) => scoreOf(surge(ram, stream)));
    return { stream, shareOf: sharesAmong(scores), later: unseen.slice(STREAM_CARDS, STREAM_CARDS + LATER_CARDS) };
  });
  const scoreRival = scorer(view, [], turned);
  function toCome(ram: readonly number[]): Holding {
    const whole = ram.concat(0, 0);
    const shares = futures.map(({ stream, shareOf, later }) => {
      whole[FIRST_CARDS] = later[0];
      whole[FIRST_CARDS + 1] = later[1];
      return shareOf(scoreOf(surge(whole, stream)));
    });
    return holdingToCome(shares, saveRule);
  }

  const known = new Map<number, Holding>();
  return {
    early(ram) {
      const key = ram.toSorted((a, b) => a - b).reduce((digits, value) => 16 * digits + value);
      const holding = known.get(key) ?? toCome(ram);
      known.set(key, holding);
      return holding;
    },
    late() {
      let shareOf: ((score: number) => number) | undefined;
      return (score) => finalHolding((shareOf ??= sharesAmong(field.map(scoreRival)))(score), score, saveRule);
    },
  };
}
