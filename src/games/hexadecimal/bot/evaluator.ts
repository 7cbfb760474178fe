import { DOUBLE_HEX_WORTH, fits, type SaveRule } from '../saves';

// The power surge on bare values, for bots: it finds the result and not the saves. A result is one number,
// FULL for a full data dump + WORTH × the worth + the number of cards saved.
export const WORTH = 16;
export const FULL = 256 * WORTH;

const VALUES = Array.from({ length: 16 }, (_, value) => value);
/** For each value in the stream, the set of values that can be saved against it. */
const FITTING = VALUES.map((against) =>
  VALUES.reduce((set, value) => set | (Number(fits(value, against)) << value), 0),
);

/** The set of values that can be saved singly against the stream. */
export function fittingValues(stream: readonly number[]): number {
  let set = 0;
  for (const against of stream) set |= FITTING[against];
  return set;
}

export function surgeSingly(ram: readonly number[], stream: readonly number[]): number {
  const fitting = fittingValues(stream);
  let result = FULL;
  for (const value of ram) {
    if (!(fitting & (1 << value))) result &= ~FULL;
    else result += 1 + WORTH * (value === 0 && stream.includes(0) ? DOUBLE_HEX_WORTH : value);
  }
  return result;
}

// A disk is the set of RAM cards saved, as eight bits. Which of the 256 disks can be reached is itself a set of bits:
// a disk's upper three bits choose one of eight words, and its lower five the bit in that word.
const WORDS = 8;
const reached = new Int32Array(WORDS);
const reachedBefore = new Int32Array(WORDS);
/** For the lower five bits of a save, the places in a word of the disks that hold none of its cards. */
const ROOM_FOR = Int32Array.from({ length: 32 }, (_, save) => {
  let places = 0;
  for (let disk = 0; disk < 32; disk++) if (!(disk & save)) places |= 1 << disk;
  return places;
});
/** At `BIAS` + a value, the RAM cards of that value. Looking up a value that no card can have finds none. */
const BIAS = 32;
const cardsOfValue = new Int32Array(2 * BIAS);
const lowerResults = new Int32Array(32);
const upperResults = new Int32Array(WORDS);

const lowestOf = (set: number): number => 31 - Math.clz32(set & -set);

function addSave(save: number): void {
  const upper = save >> 5;
  const lower = save & 31;
  for (let word = 0; word < WORDS; word++)
    if (!(word & upper)) reached[word | upper] |= (reachedBefore[word] & ROOM_FOR[lower]) << lower;
}

function addSavesAgainst(ram: readonly number[], against: number): void {
  for (let word = 0; word < WORDS; word++) reachedBefore[word] = reached[word];
  for (let place = 0; place < ram.length; place++) {
    const card = 1 << place;
    if (FITTING[against] & (1 << ram[place])) addSave(card);
    const at = BIAS - against - ram[place];
    const mates = (cardsOfValue[at + 4] | cardsOfValue[at + 8] | cardsOfValue[at + 16]) & (card - 1);
    for (let rest = mates; rest !== 0; rest &= rest - 1) addSave(card | (rest & -rest));
  }
}

/** The result of each set of the RAM's cards from `first` on. */
function tabulate(results: Int32Array, ram: readonly number[], first: number): void {
  for (let place = first, size = 1; place < ram.length && size < results.length; place++, size *= 2) {
    for (let set = 0; set < size; set++) results[size + set] = results[set] + WORTH * ram[place] + 1;
  }
}

/** With every Zip worth nothing. */
function bestPlainDisk(ram: readonly number[], stream: readonly number[]): number {
  for (let word = 0; word < WORDS; word++) reached[word] = word === 0 ? 1 : 0;
  for (let place = 0; place < ram.length; place++) cardsOfValue[BIAS + ram[place]] |= 1 << place;
  for (const against of stream) addSavesAgainst(ram, against);
  for (const value of ram) cardsOfValue[BIAS + value] = 0;
  tabulate(lowerResults, ram, 0);
  tabulate(upperResults, ram, 5);
  let best = 0;
  for (let word = 0; word < WORDS; word++) {
    for (let rest = reached[word]; rest !== 0; rest &= rest - 1)
      best = Math.max(best, upperResults[word] + lowerResults[lowestOf(rest)]);
  }
  return best % WORTH === ram.length ? FULL + best : best;
}

const lessOneZip = (values: readonly number[]): number[] => values.toSpliced(values.indexOf(0), 1);

export function surgeCombining(ram: readonly number[], stream: readonly number[]): number {
  const plain = bestPlainDisk(ram, stream);
  if (!ram.includes(0) || !stream.includes(0)) return plain;
  return Math.max(plain, surgeCombining(lessOneZip(ram), lessOneZip(stream)) + WORTH * DOUBLE_HEX_WORTH + 1);
}

export const SURGES: Readonly<Record<SaveRule, typeof surgeSingly>> = { single: surgeSingly, combine: surgeCombining };

/** What decides a showdown, from the result of a surge and the worth saved before it. */
export const scoreOf = (result: number, savedWorth = 0): number => Math.floor(result / WORTH) + savedWorth;
