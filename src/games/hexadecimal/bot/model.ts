import { valueOf } from '../../../cards/hexadec';
import type { Random } from '../../../engine/random';
import type { Effort, Guess, Model } from '../../betting/bot/model';
import { shuffleFront, unseenCards } from '../../betting/bot/unseen';
import { freeStream, type Save, type SaveRule } from '../saves';
import { cardsSaved, FIRST_CARDS, LATER_CARDS, ownSaves, STREAM_CARDS, type View } from '../state';
import { worthOfAll } from '../surge';
import { fittingValues, FULL, scoreOf, SURGES, WORTH } from './evaluator';

const EFFORTS: Readonly<Record<SaveRule, Effort>> = {
  single: { guesses: 300, showdowns: 600 },
  combine: { guesses: 250, showdowns: 400 },
};
/** In the first round a card that can be saved looks this much better than its value: it is a step to a full dump. */
const CARD_BONUS = 3;

export const unseenValues = (view: View): number[] =>
  unseenCards(view, [...view.stream, ...cardsSaved(view.saved.flat())]).map(valueOf);

/** Gives the score of a RAM whose owner has made these saves. While the stream is short, `turned` starts with the rest. */
export function scorer(
  view: View,
  saves: readonly Save[],
  turned: readonly number[],
): (ram: readonly number[]) => number {
  const surge = SURGES[view.saveRule];
  const worth = worthOfAll(saves);
  const free = freeStream(view.stream, saves, view.saveRule).map(valueOf);
  const known = free.length;
  const toCome = 2 * STREAM_CARDS - view.stream.length;
  return (ram) => {
    for (let index = 0; index < toCome; index++) free[known + index] = turned[index];
    return scoreOf(surge(ram, free), worth);
  };
}

export function modelOf(view: View, random: Random): Model {
  const { hand, saveRule, dumpLimit } = view;
  const unseen = unseenValues(view);
  const firstStream = view.stream.slice(0, STREAM_CARDS).map(valueOf);
  const isComplete = view.stream.length > STREAM_CARDS;
  const fitting = fittingValues(firstStream);
  const isSavable = (value: number): boolean => (fitting & (1 << value)) !== 0;
  const usefulness = (value: number): number => value + (isSavable(value) ? 16 : 0);
  const spareIn = (ram: readonly number[]): number =>
    Math.min(dumpLimit, ram.filter((value) => !isSavable(value)).length);
  /** The cards last turned: the stream's, and then those that the seat itself would get. */
  const turned = unseen.slice(0, STREAM_CARDS + LATER_CARDS);
  const [scoreRival, scoreOwn] = [[], ownSaves(view)].map((saves) => scorer(view, saves, turned));

  function firstLook(ram: readonly number[]): number {
    const result = SURGES[saveRule](ram, firstStream) % FULL;
    return Math.floor(result / WORTH) + CARD_BONUS * (result % WORTH);
  }

  function guess(): Guess {
    shuffleFront(unseen, FIRST_CARDS + LATER_CARDS + dumpLimit, random);
    const ram = unseen.slice(0, FIRST_CARDS).sort((a, b) => usefulness(a) - usefulness(b));
    const spare = spareIn(ram);
    for (let index = 0; index < spare; index++) ram[index] = unseen[FIRST_CARDS + LATER_CARDS + index];
    const look = firstLook(ram);
    ram.push(unseen[FIRST_CARDS], unseen[FIRST_CARDS + 1]);
    const final = isComplete ? scoreRival(ram) : 0;
    return { looks: [look, final], finish: () => (isComplete ? final : scoreRival(ram)) };
  }

  function turnCards(): void {
    if (isComplete) return;
    shuffleFront(unseen, turned.length, random);
    for (let index = 0; index < turned.length; index++) turned[index] = unseen[index];
  }

  const values = hand.map(valueOf);
  const look = isComplete ? scoreOwn(values) : firstLook(values);
  const finish = (): number => (isComplete ? look : scoreOwn([...values, ...turned.slice(STREAM_CARDS)]));
  const byUse = hand.toSorted((a, b) => usefulness(valueOf(a)) - usefulness(valueOf(b)));
  return { effort: EFFORTS[saveRule], look, usualDump: byUse.slice(0, spareIn(values)), guess, turnCards, finish };
}
