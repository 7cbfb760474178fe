// The defenders' agreements. One set of functions chooses a bot's leads and signals and tests what partner's could mean.
import type { HexCard } from '../../../../cards/hexadec';
import { listed } from '../../../../engine/words';
import { HONOURS, strengthOf, ZIP } from '../../cards';
import { rankName, zipName } from '../../names';
import { type Holding, lowest } from './knowledge';

export const agreements = (): readonly { readonly title: string; readonly text: string }[] => [
  {
    title: 'Honour leads',
    text: `The honours are ${listed(HONOURS.map(rankName))}. We lead the top of touching honours: two against a suit contract, and at no trump three, of which the third may be a step lower. At no trump we also lead the top of such a run under a higher honour. Against a suit contract we never lead low from the ${zipName()} of a side suit.`,
  },
  {
    title: 'Length leads',
    text: `From a suit headed by the ${rankName('C')} or better we lead the fourth highest, or the lowest of three. From a weaker suit we lead the second highest, and from two cards the higher. In trumps we lead low unless we hold a run of honours.`,
  },
  {
    title: 'Returning a suit',
    text: 'We return the higher of two remaining cards, and the lowest of more, unless we hold a winner or a run of high cards.',
  },
  {
    title: 'Attitude',
    text: `When partner first leads a suit and we are not trying to win the trick, our highest spot card (9 or below) asks for more and our lowest does not. We ask with the ${zipName()}, ${rankName('F')} or ${rankName('E')}, or with a doubleton against a suit contract.`,
  },
  {
    title: 'Count',
    text: 'When declarer first leads a side suit and we play small, a high spot card shows an even number of cards and our lowest an odd number.',
  },
  {
    title: 'Discards',
    text: `Our first discard shows attitude: a high spot card asks for that suit, and shows its ${zipName()} or its ${rankName('F')} and ${rankName('E')}. Otherwise we throw our lowest.`,
  },
];

const LOWEST_HONOUR = 11;
const HIGHEST_SPOT = 9;

export const isHonour = (card: HexCard): boolean => strengthOf(card) >= LOWEST_HONOUR;
export const isSpot = (card: HexCard): boolean => strengthOf(card) <= HIGHEST_SPOT;

export type LeadStyle = 'singleton' | 'sequence' | 'doubleton' | 'zip' | 'low' | 'second';
/** What a suit is led against: no trump, or a suit contract in which it is a side suit or trumps. */
export type SuitRole = 'noTrump' | 'side' | 'trumps';

/** The agreed card for the first lead of a suit. */
export function agreedLead(holding: Holding, role: SuitRole): { card: HexCard; style: LeadStyle } {
  const ranks = holding.map(strengthOf);
  const headsRun = (at: number, cards: 2 | 3): boolean =>
    isHonour(holding[at]) && ranks[at + 1] === ranks[at] - 1 && (cards === 2 || ranks[at + 2] >= ranks[at] - 3);
  if (holding.length === 1) return { card: holding[0], style: 'singleton' };
  if (headsRun(0, role === 'side' || holding.length < 4 ? 2 : 3)) return { card: holding[0], style: 'sequence' };
  if (role === 'trumps') return { card: lowest(holding), style: 'low' };
  if (holding.length === 2) return { card: holding[0], style: 'doubleton' };
  if (role === 'side' && ranks[0] === ZIP) return { card: holding[0], style: 'zip' };
  if (role === 'noTrump' && headsRun(1, 3)) return { card: holding[1], style: 'sequence' };
  if (ranks[0] > LOWEST_HONOUR) return { card: holding[3] ?? holding[2], style: 'low' };
  return { card: holding[1], style: 'second' };
}

export type Signal = 'attitude' | 'count' | 'discard';

/** Whether the holding calls for a high card: to encourage, or to show an even number. */
export function signalsHigh(signal: Signal, holding: Holding, role: SuitRole): boolean {
  const top = strengthOf(holding[0]);
  if (signal === 'count') return holding.length % 2 === 0;
  if (signal === 'attitude') return top >= ZIP - 2 || (role === 'side' && holding.length === 2);
  return top === ZIP || (holding.length > 2 && strengthOf(holding[1]) === ZIP - 2);
}

/** The card that gives the signal. The best card of three or more is never spent on one. */
export function agreedSignal(signal: Signal, holding: Holding, role: SuitRole): HexCard {
  const spare = holding.length > 2 ? holding.slice(1) : holding;
  return (signalsHigh(signal, holding, role) ? spare.find(isSpot) : undefined) ?? lowest(holding);
}
