import type { Term } from '../../../ui/terms';
import type { Block } from '../../screen/contract';

/** The parts of the rules that both betting games have. */
export const BETTING_BLOCKS: readonly Block[] = [
  { ruling: 'Bets are of a fixed size, in bits of play money, and nobody can lose more than their stack.' },
  'The ante is 2 bits. A bet or raise is 4 bits in a hand’s first round and 8 in its second, and a round allows one bet and three raises. Play goes round from the dealer’s left, and the deal moves on after each hand.',
  'A bet lies in front of its seat until the round ends, and then slides into the pot. The white button marks the dealer.',
  'With nothing to call you may check or bet. Facing a bet you may fold, call or raise. If all the others fold, the last player takes the pot and shows nothing.',
  'A player who cannot pay in full pays what they have, and is all-in. They can win only as much from each rival as they put in: the rest makes side pots. An all-in short of a full raise does not let anyone who has acted raise again.',
  'Tied hands share a pot, and odd bits go one each from the dealer’s left. The largest stack wins the match, after the last hand or once nobody else has bits.',
];

export const DUMP_BLOCKS: readonly Block[] = [
  'Tap or swipe cards to the recycling can, and tap one there to take it back. Nothing is final until you press Dump. You then draw as many as you threw away, and the others see only how many.',
  { ruling: 'The can is never reshuffled, so the more players are dealt in, the fewer cards each may dump.' },
];

export const BETTING_TERMS: readonly Term[] = [
  { term: 'ante', meaning: 'The 2 bits that a player pays into the pot to be dealt in.' },
  { term: 'check', meaning: 'To stay in without betting, when there is nothing to call.' },
  { term: 'call', meaning: 'To pay enough to match the highest bet of the round.' },
  { term: 'raise', meaning: 'To match a bet and add another, which the others must then match.' },
  { term: 'fold', meaning: 'To give up the hand, and with it whatever you have put in the pot.' },
  { term: 'all-in', meaning: 'With every bit in the pot. An all-in player bets no more, and stays to the showdown.' },
  { term: 'side pot', meaning: 'Bits that an all-in player could not match, and so cannot win.' },
  { term: 'showdown', meaning: 'The end of a hand, when all who have not folded show their cards.' },
  { term: 'data dump', meaning: 'Your one chance in a hand to throw cards away and draw as many new ones.' },
  { term: 'recycling can', meaning: 'Where dumped cards go, face down. They do not come back in that hand.' },
];
