import type { Random } from '../../../engine/random';
import type { Effort, Guess, Model } from '../../betting/bot/model';
import { shuffleFront, unseenCards } from '../../betting/bot/unseen';
import { HAND_SIZE } from '../ranking';
import type { View } from '../rules';
import { codeOf, dumpOrder, strengthOf, usuallyKept } from './holding';

const EFFORT: Effort = { guesses: 500, showdowns: 800 };

export function modelOf(view: View, random: Random): Model {
  const { hand, players, dumpLimit } = view;
  const unseen = unseenCards(view).map(codeOf);
  const own = hand.map(codeOf);
  const kept = players[view.seat].drew === null ? usuallyKept(own, dumpLimit) : own;
  const usualDump = dumpOrder(own)
    .filter((code) => !kept.includes(code))
    .map((code) => hand[own.indexOf(code)]);
  const filledUp = (cards: readonly number[], from: number): number =>
    strengthOf(cards.concat(unseen.slice(from, from + HAND_SIZE - cards.length)));
  const look = strengthOf(own);
  let final = look;

  function guess(): Guess {
    shuffleFront(unseen, HAND_SIZE + dumpLimit, random);
    const dealt = unseen.slice(0, HAND_SIZE);
    const drawn = filledUp(usuallyKept(dealt, dumpLimit), HAND_SIZE);
    return { looks: [strengthOf(dealt), drawn], finish: () => drawn };
  }

  function turnCards(): void {
    if (kept.length === HAND_SIZE) return;
    shuffleFront(unseen, HAND_SIZE - kept.length, random);
    final = filledUp(kept, 0);
  }

  return { effort: EFFORT, look, usualDump, guess, turnCards, finish: () => final };
}
