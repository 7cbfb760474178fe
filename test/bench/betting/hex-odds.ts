import { type HexCard, SUITED_DECK, valueOf } from '../../../src/cards/hexadec';
import type { Random } from '../../../src/engine/random';
import { fittingValues, surgeCombining, surgeSingly, WORTH } from '../../../src/games/hexadecimal/bot/evaluator';
import { freeStream, type Save, type SaveRule } from '../../../src/games/hexadecimal/saves';
import { FIRST_CARDS, LATER_CARDS, STREAM_CARDS } from '../../../src/games/hexadecimal/state';
import { worthOfAll } from '../../../src/games/hexadecimal/surge';
import { takeAtRandom } from './table';

const FUTURES = 96;
const RIVALS = 24;
const ALL_DRAWN = FIRST_CARDS + LATER_CARDS;

/** The power surge as one number, the greater the better. Equal disks give equal numbers. */
const surged = (rule: SaveRule, ram: readonly number[], stream: readonly number[]) =>
  Math.floor((rule === 'single' ? surgeSingly : surgeCombining)(ram, stream) / WORTH);

export const diskOf = (rule: SaveRule, ram: readonly HexCard[], made: readonly Save[], stream: readonly HexCard[]) =>
  surged(rule, ram.map(valueOf), freeStream(stream, made, rule).map(valueOf)) + worthOfAll(made);

const valuesBeside = (stream: readonly HexCard[]) => SUITED_DECK.filter((card) => !stream.includes(card)).map(valueOf);

/** The disk of a seat that changes the cards which the first stream cannot save. `dealt` ends with its replacements. */
export function plainDisk(rule: SaveRule, dealt: readonly number[], stream: readonly number[]) {
  const fitting = fittingValues(stream.slice(0, STREAM_CARDS));
  const ram = dealt.slice(0, ALL_DRAWN);
  for (let at = 0, fresh = ALL_DRAWN; at < FIRST_CARDS; at++) if (!(fitting & (1 << ram[at]))) ram[at] = dealt[fresh++];
  return surged(rule, ram, stream);
}

/** Gives the share of plain seats that a disk beats, with this whole stream. */
export function ranker(rule: SaveRule, stream: readonly HexCard[], rivals: number, random: Random) {
  const [deck, values] = [valuesBeside(stream), stream.map(valueOf)];
  const disks = Int32Array.from({ length: rivals }, () =>
    plainDisk(rule, takeAtRandom(deck, ALL_DRAWN + FIRST_CARDS, random), values),
  );
  return (disk: number) => {
    let beaten = 0;
    for (let at = 0; at < rivals; at++) beaten += Math.sign(disk - disks[at]);
    return (1 + beaten / rivals) / 2;
  };
}

/** Gives the share of plain seats that kept cards will beat, knowing only the first stream. */
export function forecaster(rule: SaveRule, first: readonly HexCard[], random: Random) {
  const unseen = SUITED_DECK.filter((card) => !first.includes(card));
  const futures = Array.from({ length: FUTURES }, () => {
    const coming = takeAtRandom(unseen, STREAM_CARDS + ALL_DRAWN, random);
    const stream = [...first, ...coming.slice(ALL_DRAWN)];
    const cards = coming.slice(0, ALL_DRAWN).map(valueOf);
    return { stream: stream.map(valueOf), cards, rank: ranker(rule, stream, RIVALS, random) };
  });
  const ram = Array.from({ length: ALL_DRAWN }, () => 0);
  return (kept: readonly HexCard[]) => {
    for (const [at, card] of kept.entries()) ram[at] = valueOf(card);
    let total = 0;
    for (const { stream, cards, rank } of futures) {
      for (let at = kept.length; at < ALL_DRAWN; at++) ram[at] = cards[at];
      total += rank(surged(rule, ram, stream));
    }
    return total / FUTURES;
  };
}
