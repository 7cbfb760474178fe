import { seededRandom } from '../../../engine/random';
import { shareBeaten } from '../../betting/bot/shares';
import { shuffleFront } from '../../betting/bot/unseen';
import { HAND_SIZE } from '../ranking';
import type { View } from '../rules';
import { codeOf, strengthOf, usuallyKept } from './holding';

const FIELD = 2000;
const DRAWS = 200;

/** By the limit on a dump, the sorted strengths of hands that have dumped by rule of thumb. */
const fields: Int32Array[] = [];

function fieldFor(limit: number): Int32Array {
  const random = seededRandom(limit);
  const deck = [...Array(64).keys()];
  return Int32Array.from({ length: FIELD }, () => {
    shuffleFront(deck, 2 * HAND_SIZE, random);
    const kept = usuallyKept(deck.slice(0, HAND_SIZE), limit);
    return strengthOf(kept.concat(deck.slice(HAND_SIZE, 2 * HAND_SIZE - kept.length)));
  }).sort();
}

/** The share of hands that the seat's beats at a showdown, if all dump by rule of thumb. It is the same at every call. */
export function showdownShare({ hand, players, seat, dumpLimit }: View): number {
  const field = (fields[dumpLimit] ??= fieldFor(dumpLimit));
  const cards = hand.map(codeOf);
  if (players[seat].drew !== null) return shareBeaten(strengthOf(cards), field);
  const kept = usuallyKept(cards, dumpLimit);
  const deck = [...Array(64).keys()].filter((card) => !cards.includes(card));
  const random = seededRandom(1);
  let share = 0;
  for (let draw = 0; draw < DRAWS; draw++) {
    shuffleFront(deck, HAND_SIZE - kept.length, random);
    share += shareBeaten(strengthOf(kept.concat(deck.slice(0, HAND_SIZE - kept.length))), field) / DRAWS;
  }
  return share;
}
