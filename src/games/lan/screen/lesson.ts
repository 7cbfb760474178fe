import type { Lesson } from '../../screen/contract';

export const lesson: Lesson = {
  deal: 832,
  steps: [
    { text: 'LAN is bridge. You and your partner bid how many of the 16 tricks you can win, and then play for them.' },
    {
      text: 'The Zip (0) is highest, then F to A, then 9 to 1. High cards count as points, and you hold 20.',
    },
    {
      text: '16 points are enough to open. Offer your longest suit as trumps: tap 1 RAM, read what it means, and confirm.',
      moves: ['bid:1r'],
      replies: ['pass', 'bid:4r', 'pass'],
    },
    {
      text: 'Partner likes RAMs too, so your shape adds points. A bid promises 8 tricks plus its level. Bid 5 RAMs: 13 tricks win a game.',
      moves: ['bid:5r'],
      replies: ['pass', 'pass', 'pass', 'Fc'],
    },
    {
      text: 'You are declarer, and also play your partner’s cards, the dummy. Chips were led. Tap dummy’s Zip to beat the F.',
      moves: ['0c'],
      replies: ['2c'],
    },
    {
      text: 'All must follow suit if they can, and the highest card wins. That is dummy’s, so play your lower Chip.',
      moves: ['Cc'],
    },
    {
      text: 'The winner leads next. Lead dummy’s only Mouse: you will soon see why. You can tap a card, or flick it.',
      moves: ['Cm'],
      replies: ['Em'],
    },
    { text: 'Beat the E with your Zip of Mice.', moves: ['0m'], replies: ['4m'] },
    {
      text: 'Dummy has no Mice left. Lead a small one, which could never win by itself.',
      moves: ['5m'],
      replies: ['9m'],
    },
    {
      text: 'A hand that cannot follow suit may play a trump, and any trump beats the other suits. Ruff with dummy’s 2.',
      moves: ['2r'],
      replies: ['3m'],
    },
    {
      text: 'Three tricks, and the lesson is over! Play leaves this hand for a rubber of your own, where a Hint button helps. Two games win it.',
    },
  ],
};
