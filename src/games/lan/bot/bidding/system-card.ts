import { listed } from '../../../../engine/words';
import { type Call, callName, TOP_LEVEL } from '../../auction';
import { HONOURS, pointCount } from '../../cards';
import { rankName, suitName, zipName } from '../../names';
import { agreements } from '../play/agreements';
import { MOST_FOR_LENGTH, MOST_FOR_SHAPE } from './meaning';
import { meaningOf, readAuction } from './reading';
import type { Situation, Stakes } from './situation';
import { FIT, GUIDE, pointsFor, PRESUMED_SUPPORT } from './thresholds';
import { EXTRA_TRUMP, LONG_SUIT, SHORTNESS } from './valuation';
import { describeMeaning } from './words';

interface Row {
  readonly call: string;
  readonly meaning: string;
}

export interface CardSection {
  readonly title: string;
  /** Worked out when asked for: all of them would hold up the game's start. */
  readonly rows: () => readonly Row[];
}

const SHORT_CALLS: Readonly<Partial<Record<string, Call>>> = { p: 'pass', x: 'double', xx: 'redouble' };
const callsIn = (text: string): Call[] =>
  text
    .split(' ')
    .filter(Boolean)
    .map((call) => SHORT_CALLS[call] ?? `bid:${call}`);

/** A title, an auction, the calls to explain after it and, if it has one, the part score of the side to call. */
type Example = readonly [string, string, string, number?];

const named = (calls: string): string => callsIn(calls).map(callName).join(', ');

export const examples = (): readonly Example[] => [
  ['Opening bids', '', 'p 1c 1m 1t 1r 1n 2c 2m 2t 2r 2n 3r 4r 5r'],
  [`Responding to one of a suit (${named('1t')})`, '1t p', 'p 1r 1n 2c 2t 2r 2n 3t 3n 4t 4n 5t'],
  [`Opener’s rebid (${named('1m 1t')})`, '1m p 1t p', '1r 1n 2c 2m 2t 2r 2n 3m 3t 4t 5t'],
  [`After a raise (${named('1r 2r')})`, '1r p 2r p', 'p 3r 5r'],
  ['Responding to 1 No Trump', '1n p', 'p 2t 2n 3c 3t 4t 4n 5t 6n'],
  [`Responding to ${named('2c')}`, '2c p', '2m 2t 2n 3m'],
  [`Rebid after ${named('2c 2m')}`, '2c p 2m p', '2t 2n 3n 4n'],
  [`Responding to a pre-empt (${named('2t')})`, '2t p', 'p 2r 3t 4n 5t'],
  [`Over their opening bid (${named('1t')})`, '1t', 'x 1r 1n 2c 2t 2r 3c'],
  [`Answering a takeout double of ${named('1t')}`, '1t x p', '1r 1n 2c 2t 3r 4n 5r'],
  [`When they overcall (${named('1m 1r')})`, '1m 1r', 'x 1n 2m 2t 2r 3m'],
  [`When they double (${named('1m')}, Double)`, '1m x', 'xx 1t 2m'],
  [`Penalty doubles (our 1 No Trump, their ${named('2r')})`, '1n 2r', 'x'],
  [`With 60 below the line (${named('1t')})`, '1t p', 'p 2t 2n', 60],
  [`Towards a slam (${named('1r 5r')})`, '1r p 5r p', 'p 5n 6r'],
  ['Answering 5 No Trump', '1r p 5r p 5n p', '6c 6m 6t 6r 6n'],
  [`After the answer (${suitName('r')} agreed, one ${zipName()} shown)`, '1r p 5r p 5n p 6m p', '6r 7r 8r'],
];

/** An example's situation, and the calls that the card explains in it. */
export function readExample([, before, choices, partScore = 0]: Example): { situation: Situation; calls: Call[] } {
  const stakes: Stakes = { vulnerable: [false, false], partScores: [partScore, 0] };
  return { situation: readAuction({ dealer: 0, calls: callsIn(before) }, stakes).situation, calls: callsIn(choices) };
}

function exampleRows(example: Example): Row[] {
  const { situation, calls } = readExample(example);
  return calls.map((call) => ({
    call: callName(call),
    meaning: describeMeaning(meaningOf(situation, call), situation.me),
  }));
}

const counting = (): CardSection => ({
  title: 'Counting points',
  rows: () => [
    {
      call: 'High cards',
      meaning: `${listed(HONOURS.map((rank) => `${rankName(rank)} ${pointCount([rank])}`))}. An average hand has 14, and ${GUIDE.open} opens.`,
    },
    {
      call: 'Length',
      meaning: `Add 1 for each card past ${LONG_SUIT} in a suit, up to ${MOST_FOR_LENGTH}. At no trump add half as much. “Points” include length, and “high-card points” do not.`,
    },
    { call: 'A fit', meaning: `${FIT} trumps between the two hands.` },
    {
      call: 'With shape',
      meaning: `With a suit as trumps, add ${listed(SHORTNESS.map((points, cards) => `${points} for ${['a void', 'a singleton', 'a doubleton'][cards]}`))}, and ${EXTRA_TRUMP} for each trump past the ${FIT}th, up to ${MOST_FOR_SHAPE} in all. Count on the trumps that partner has shown, and at least ${PRESUMED_SUPPORT}. If length gives more, add that instead.`,
    },
    { call: 'Balanced', meaning: 'From 3 to 5 cards in every suit.' },
    {
      call: 'A stopper',
      meaning: `The ${zipName()}, the ${rankName('F')} and one more card, the ${rankName('E')} and two more, and so on.`,
    },
    {
      call: 'Sure tricks',
      meaning: 'Trumps that win however the cards lie, or at no trump the top cards of the hand on lead.',
    },
    {
      call: 'Judgement',
      meaning:
        'A bot whose hand fits no call makes the nearest one. A strong bot also stretches a call when it expects to score more by it. A hint says when it does either.',
    },
  ],
});

const levels = (): CardSection => ({
  title: 'Points between the two hands',
  rows: () =>
    Array.from({ length: TOP_LEVEL }, (_, index) => index + 1).map((level) => ({
      call: `Level ${level}`,
      meaning: `${pointsFor({ level, strain: 'n' })} in No Trump, or ${pointsFor({ level, strain: 'r' })} with shape in a fit.`,
    })),
});

const defence = (): CardSection => ({
  title: 'Leads and signals',
  rows: () => agreements().map(({ title, text }) => ({ call: title, meaning: text })),
});

/** The examples stand for their kind: other suits and levels follow the same rules. */
export const systemCard = (): CardSection[] => [
  counting(),
  levels(),
  ...examples().map((example) => ({ title: example[0], rows: () => exampleRows(example) })),
  defence(),
];
