import { type Suit, SUITS } from '../../../cards/hexadec';
import { BALANCED, between, cards, type Meaning, pointsFrom } from './meaning';
import { bid, cheapest, type Situation } from './situation';
import { GUIDE, STRONG } from './thresholds';
import { LONG_SUIT } from './valuation';

/** Of two suits of one length, the higher is bid first. */
export const HIGHEST_FIRST = SUITS.toReversed();

/** A weak bid in a long suit, which takes room from the opponents. */
export function preempt({ vulnerable }: Situation, level: number, suit: Suit): Meaning {
  return {
    call: bid(level, suit),
    gist: 'Pre-empt, a long suit in a weak hand',
    points: between(vulnerable ? 11 : 9, 13.5),
    count: 'high',
    lengths: { [suit]: cards(LONG_SUIT + level) },
    role: 'preempt',
    suits: ({ suitPoints }) => suitPoints[suit] >= (vulnerable ? 7.5 : 6),
  };
}

export function openings(situation: Situation): Meaning[] {
  const noTrump = (level: number, from: number, below: number): Meaning => ({
    call: bid(level, 'n'),
    gist: 'No-trump opening',
    points: pointsFrom(from, below),
    count: 'n',
    lengths: BALANCED,
  });
  const suitOpening = (suit: Suit): Meaning => ({
    call: bid(1, suit),
    gist: suit === 'c' ? 'Opening bid in the longest suit, or with 4-4-4-4' : 'Opening bid in the longest suit',
    points: pointsFrom(GUIDE.open, STRONG),
    lengths: { [suit]: cards(suit === 'c' ? 4 : LONG_SUIT) },
    role: 'opening',
  });
  const preempts = [5, 4, 3, 2].flatMap((level) => HIGHEST_FIRST.map((suit) => preempt(situation, level, suit)));
  return [
    {
      call: bid(2, 'c'),
      gist: 'Strong opening, whatever the Chips',
      points: pointsFrom(STRONG),
      forcing: 'round',
      role: 'strong',
    },
    noTrump(2, 23, STRONG),
    noTrump(1, 19.5, 23),
    ...HIGHEST_FIRST.map(suitOpening),
    ...preempts,
    { call: 'pass', gist: 'Too weak to open', points: pointsFrom(0, GUIDE.open) },
  ];
}

const POSITIVE = 9;

export function responsesToStrong(situation: Situation): Meaning[] {
  const positive = { gist: 'Positive response', points: pointsFrom(POSITIVE), count: 'high', forcing: 'game' } as const;
  return [
    {
      call: bid(2, 'm'),
      gist: 'Negative response, whatever the Mice',
      points: pointsFrom(0, POSITIVE),
      count: 'high',
      forcing: 'round',
    },
    ...HIGHEST_FIRST.map((suit) => ({
      ...positive,
      call: bid(suit === 'm' ? 3 : cheapest(situation, suit), suit),
      lengths: { [suit]: cards(LONG_SUIT) },
    })),
    { ...positive, call: bid(2, 'n') },
  ];
}

/** After the negative response. */
export function strongRebids(situation: Situation): Meaning[] {
  const balanced = { gist: 'Strong and balanced', count: 'n', lengths: BALANCED } as const;
  return [
    { ...balanced, call: bid(2, 'n'), points: pointsFrom(STRONG, 28.5) },
    { ...balanced, call: bid(3, 'n'), points: pointsFrom(28.5, 31) },
    { ...balanced, call: bid(4, 'n'), points: pointsFrom(31) },
    ...HIGHEST_FIRST.map((suit): Meaning => ({
      call: bid(cheapest(situation, suit), suit),
      gist: 'The strong hand’s longest suit',
      lengths: { [suit]: cards(LONG_SUIT) },
      forcing: 'round',
    })),
  ];
}
