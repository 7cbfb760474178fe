import { type Suit, SUITS } from '../../../../cards/hexadec';
import { suitName } from '../../names';
import { BALANCED, between, cards, inEach, type Meaning, pointsFrom } from './meaning';
import { bid, cheapest, MAJORS, type Situation } from './situation';
import { GUIDE, ONE_NO_TRUMP, STRONG, TWO_NO_TRUMP } from './thresholds';
import { LONG_SUIT } from './valuation';

/** Of two suits of one length, the higher is bid first. */
export const HIGHEST_FIRST = SUITS.toReversed();

export const strongOpening = (): Meaning[] => [
  {
    call: bid(2, 'c'),
    gist: `Strong opening, whatever the ${suitName('c')}`,
    points: pointsFrom(STRONG),
    forcing: 'round',
    role: 'strong',
  },
];

const balanced = (gist: string, level: number, from: number, below?: number): Meaning => ({
  call: bid(level, 'n'),
  gist,
  points: pointsFrom(from, below),
  count: 'n',
  lengths: BALANCED,
});

/** A five-card major is opened as such, since partner has no way to ask for it. */
export const noTrumpOpenings = (): Meaning[] => {
  const gist = 'No-trump opening, without a five-card major';
  const lengths = { ...BALANCED, ...inEach(MAJORS, cards(3, LONG_SUIT - 1)) };
  return [balanced(gist, 1, ONE_NO_TRUMP, TWO_NO_TRUMP), balanced(gist, 2, TWO_NO_TRUMP, STRONG)].map((meaning) => ({
    ...meaning,
    lengths,
  }));
};

export const suitOpenings = (): Meaning[] =>
  HIGHEST_FIRST.map((suit) => ({
    call: bid(1, suit),
    gist: `Opening bid in the longest suit${suit === 'c' ? ', or with 4-4-4-4' : ''}`,
    points: pointsFrom(GUIDE.open, STRONG),
    lengths: { [suit]: cards(suit === 'c' ? 4 : LONG_SUIT) },
    role: 'opening',
  }));

const mayPreempt = (situation: Situation, level: number, suit: Suit): boolean =>
  level > cheapest(situation, suit) && situation.standing?.strain !== 'n' && !situation.theirSuits.includes(suit);

/** A weak jump in a long suit, as an opening or an overcall, which takes room from the opponents. */
export const preempts = (situation: Situation): Meaning[] =>
  [5, 4, 3, 2].flatMap((level) =>
    HIGHEST_FIRST.filter((suit) => mayPreempt(situation, level, suit)).map((suit) => ({
      call: bid(level, suit),
      gist: 'Pre-empt, a long suit in a weak hand',
      points: between(situation.vulnerable ? 9 : 7, 13.5),
      count: 'high',
      lengths: { [suit]: cards(LONG_SUIT + level) },
      role: 'preempt',
      daring: true,
      isChosen: ({ suitPoints }) => suitPoints[suit] >= (situation.vulnerable ? 4.5 : 3),
    })),
  );

export const openingPass = (): Meaning[] => [
  { call: 'pass', gist: 'Too weak to open', points: pointsFrom(0, GUIDE.open) },
];

const POSITIVE = 9;

export function responsesToStrong(situation: Situation): Meaning[] {
  const positive = { gist: 'Positive response', points: pointsFrom(POSITIVE), count: 'high', forcing: 'game' } as const;
  return [
    {
      call: bid(2, 'm'),
      gist: `Negative response, whatever the ${suitName('m')}`,
      points: pointsFrom(0, POSITIVE),
      count: 'high',
      forcing: 'round',
      role: 'negative',
    },
    ...HIGHEST_FIRST.map((suit) => ({
      ...positive,
      call: bid(suit === 'm' ? 3 : cheapest(situation, suit), suit),
      lengths: { [suit]: cards(LONG_SUIT) },
    })),
    { ...positive, call: bid(2, 'n') },
  ];
}

export const strongNoTrumpRebids = (): Meaning[] => [
  balanced('No-trump rebid', 2, 0, 28.5),
  balanced('No-trump rebid', 3, 28.5, 31),
  balanced('Game in no trump', 4, 31),
];

export const strongSuitRebids = (situation: Situation): Meaning[] =>
  HIGHEST_FIRST.map((suit) => ({
    call: bid(cheapest(situation, suit), suit),
    gist: 'The strong hand’s longest suit',
    lengths: { [suit]: cards(LONG_SUIT) },
    forcing: 'round',
  }));
