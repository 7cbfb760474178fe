import type { Lesson } from '../../screen/contract';
import { cardName, rankName, type Vocabulary, vocabulary } from '../names';

const steps = ({ suits, oneOf, zip }: Vocabulary): Lesson['steps'] => [
  { text: 'LAN is bridge. You and your partner bid how many of the 16 tricks you can win, and then play for them.' },
  {
    text: `The ${zip} (0) is highest, then F to A, then 9 to 1. High cards count as points, and you hold 20.`,
  },
  {
    text: `16 points are enough to open. Offer your longest suit as trumps: tap 1 ${oneOf.r}, read what it means, and confirm.`,
    moves: ['bid:1r'],
    replies: ['pass', 'bid:4r', 'pass'],
  },
  {
    text: `Partner likes ${suits.r} too, so your shape adds points. A bid promises 8 tricks plus its level. Bid 5 ${suits.r}: 13 tricks win a game.`,
    moves: ['bid:5r'],
    replies: ['pass', 'pass', 'pass', 'Fc'],
  },
  {
    text: `As declarer, you also play partner’s cards, the dummy. ${suits.c} were led. Tap dummy’s ${rankName('0')} to beat the ${rankName('F')}.`,
    moves: ['0c'],
    replies: ['2c'],
  },
  {
    text: `All must follow suit if they can, and the highest card wins. That is dummy’s, so play your lower ${oneOf.c}.`,
    moves: ['Cc'],
  },
  {
    text: `The winner leads next. Lead dummy’s only ${oneOf.m}: you will soon see why. You can tap a card, or flick it.`,
    moves: ['Cm'],
    replies: ['Em'],
  },
  { text: `Beat the ${rankName('E')} with your ${cardName('0m')}.`, moves: ['0m'], replies: ['4m'] },
  {
    text: `Dummy has no ${suits.m} left. Lead a small one, which could never win by itself.`,
    moves: ['5m'],
    replies: ['9m'],
  },
  {
    text: 'A hand that cannot follow suit may play a trump, and any trump beats the other suits. Ruff with dummy’s 2.',
    moves: ['2r'],
    replies: ['3m'],
  },
  {
    text: 'Three tricks, and the lesson is over! Play leaves this hand for a match of your own, with a Hint button to help.',
  },
];

export const lesson: Lesson = {
  deal: 832,
  get steps() {
    return steps(vocabulary());
  },
};
