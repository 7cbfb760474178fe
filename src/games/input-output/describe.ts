import { type HexCard, inDeckOrder, rankName, SUIT_NAMES, suitOf, valueOf } from '../../cards/hexadec';
import { capitalised } from '../../engine/words';
import { heightOf } from './bot/evaluator';
import { classFor, type HandName, rankHand } from './ranking';

export interface Description {
  readonly name: HandName;
  /** "three of a kind and a pair". */
  readonly plain: string;
  /** "three Ds, two 7s". */
  readonly detail: string;
  /** In the order in which they count. */
  readonly cards: readonly HexCard[];
  /** `cards`, with each rank's together. */
  readonly groups: readonly (readonly HexCard[])[];
  /** Those of `cards` that make the hand what it is: all but the odd ones. */
  readonly made: readonly HexCard[];
  readonly strength: number;
}

const STRAIGHTS: readonly HandName[] = ['executive board', 'advisory board', 'string'];
const NUMBER_WORDS = ['no', 'one', 'two', 'three', 'four'];

const rankOf = (card: HexCard): string => rankName(valueOf(card));

/** "three Ds". */
export const groupName = (group: readonly HexCard[]): string => `${NUMBER_WORDS[group.length]} ${rankOf(group[0])}s`;

/** Cards of one rank together, from the largest group to the smallest, and the higher rank first. */
function byRank(cards: readonly HexCard[]): HexCard[][] {
  const heights = [...new Set(cards.map(heightOf))].sort((a, b) => b - a);
  const groups = heights.map((height) => inDeckOrder(cards.filter((card) => heightOf(card) === height)));
  return groups.sort((a, b) => b.length - a.length);
}

function groupsOf(cards: readonly HexCard[], name: HandName): HexCard[][] {
  const groups = byRank(cards);
  const isZipLow = STRAIGHTS.includes(name) && valueOf(groups[0][0]) === 0 && valueOf(groups[1][0]) === 6;
  if (isZipLow) return [...groups.slice(1), groups[0]];
  if (name !== 'triple deuce') return groups;
  return groups.sort((a, b) => Math.min(b.length, 2) - Math.min(a.length, 2) || heightOf(b[0]) - heightOf(a[0]));
}

function detailOf(name: HandName, groups: readonly (readonly HexCard[])[]): string {
  const [high, low] = [groups[0][0], groups[groups.length - 1][0]];
  const suit = SUIT_NAMES[suitOf(high)];
  if (STRAIGHTS.includes(name)) return `${rankOf(low)} to ${rankOf(high)}${name === 'string' ? '' : ` of ${suit}`}`;
  if (name === 'clone') return `seven ${suit}, ${rankOf(high)} high`;
  const sets = groups.filter((group) => group.length > 1);
  return sets.length > 0 ? sets.map(groupName).join(', ') : rankOf(high);
}

/** Sorts and names seven cards. */
export function describeHand(hand: readonly HexCard[]): Description {
  const { name, strength } = rankHand(hand);
  const groups = groupsOf(hand, name);
  const cards = groups.flat();
  const detail = detailOf(name, groups);
  const inSets = groups.filter((group) => group.length > 1).flat();
  const made = inSets.length > 0 ? inSets : cards.slice(0, name === 'high card' ? 1 : undefined);
  return { name, plain: classFor(strength).plain, detail, cards, groups, made, strength };
}

/** One card for each rank that is compared, in order. The third card of a 3-2-2 hand's trip is its odd one. */
function deciders({ name, groups }: Description): HexCard[] {
  const firsts = groups.map(([card]) => card);
  return name === 'triple deuce' ? [...firsts, ...groups.flatMap((group) => group.slice(2))] : firsts;
}

export const withArticle = (name: HandName): string => `${/^[ae]/.test(name) ? 'an' : 'a'} ${name}`;

export const inFull = ({ name, detail }: Description): string => `${name} (${detail})`;

/** Why a hand beats a weaker one, or ties with an equal. */
export function whyBetter(winner: Description, loser: Description): string {
  if (winner.strength === loser.strength)
    return `The best hands tie rank for rank, each with ${winner.name}, and suits never break a tie.`;
  if (winner.name !== loser.name) return `${capitalised(inFull(winner))} beats ${inFull(loser)}.`;
  const [ours, theirs] = [deciders(winner), deciders(loser)];
  const place = ours.findIndex((card, index) => valueOf(card) !== valueOf(theirs[index]));
  const [high, low] = [rankOf(ours[place]), rankOf(theirs[place])];
  const match = `${capitalised(winner.name)} against ${loser.name}`;
  if ((winner.groups[place]?.length ?? 1) > 1) return `${match}: the ${high}s beat the ${low}s.`;
  if (place === 0) return `${match}: the top card decides, ${high} over ${low}.`;
  const isOdd = winner.groups[0].length > 1;
  return `${match}: ${isOdd ? 'an odd card' : 'the first card that differs'} decides, ${high} over ${low}.`;
}
