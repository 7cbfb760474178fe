import { type HexCard, valueOf } from '../../../cards/hexadec';
import type { Random } from '../../../engine/random';
import { shareBeaten } from '../../betting/bot/shares';
import { shuffleFront } from '../../betting/bot/unseen';
import { FIRST_CARDS, LATER_CARDS, ownSaves, STREAM_CARDS, type View } from '../state';
import { keepingOf } from './keeping';
import { scorer, unseenValues } from './model';

/** Rival hands imagined for the last round. */
const LAST_FIELD = 256;
/** Before it: the hands imagined, the deals of the cards to come, and how many of those hands meet each deal. */
const FIELD = 96;
const FUTURES = 192;
const MET = 16;

/** RAMs as they would be at the surge, of players who dump well. */
export function fieldOf(view: View, size: number, random: Random): number[][] {
  const { saveRule, dumpLimit } = view;
  const unseen = unseenValues(view);
  const stream = view.stream.slice(0, STREAM_CARDS).map(valueOf);
  return Array.from({ length: size }, () => {
    shuffleFront(unseen, FIRST_CARDS + LATER_CARDS + dumpLimit, random);
    const { kept, best } = keepingOf(unseen.slice(0, FIRST_CARDS), stream, saveRule, dumpLimit);
    return kept[best].concat(unseen.slice(FIRST_CARDS, FIRST_CARDS + LATER_CARDS + best));
  });
}

/** With all cards dealt: the seat's score, and the share of hands that it beats. */
export function finalStanding(view: View, random: Random): { score: number; share: number } {
  const score = scorer(view, ownSaves(view), [])(view.hand.map(valueOf));
  const field = Int32Array.from(fieldOf(view, LAST_FIELD, random), scorer(view, [], []));
  return { score, share: shareBeaten(score, field.sort()) };
}

/** For each of these dumps, the share of hands that the seat's would beat on each of the same deals of the cards to come. */
export function sharesAfter(view: View, dumps: readonly (readonly HexCard[])[], random: Random): number[][] {
  const field = fieldOf(view, FIELD, random);
  const unseen = unseenValues(view);
  const [scoreRival, scoreOwn] = [[], ownSaves(view)].map((saves) => scorer(view, saves, unseen));
  const kept = dumps.map((dump) => view.hand.filter((card) => !dump.includes(card)).map(valueOf));
  const shares = dumps.map((): number[] => []);
  const met = new Int32Array(MET);
  for (let future = 0; future < FUTURES; future++) {
    shuffleFront(unseen, STREAM_CARDS + LATER_CARDS + view.dumpLimit, random);
    for (let rival = 0; rival < MET; rival++) met[rival] = scoreRival(field[(future * MET + rival) % FIELD]);
    met.sort();
    for (const [index, { length }] of dumps.entries()) {
      const ram = kept[index].concat(unseen.slice(STREAM_CARDS, STREAM_CARDS + LATER_CARDS + length));
      shares[index].push(shareBeaten(scoreOwn(ram), met));
    }
  }
  return shares;
}
