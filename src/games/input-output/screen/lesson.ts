import type { Lesson } from '../../screen/contract';

export const lesson: Lesson = {
  deal: 1232,
  options: { seats: 2 },
  steps: [
    {
      text: 'This is poker with seven cards. Ranks run 1 to 9, then A to F, with the Zip (0) on top. You hold a binary: a pair of 9s.',
    },
    {
      text: 'Each of you has put 2 bits in the pot. One pair is not much yet, so press Check to stay in for nothing.',
      moves: ['check'],
      replies: ['bet'],
    },
    {
      text: 'Pixel pushes out a bet of 4. You could fold or raise, but new cards are coming. Press Call to match the bet.',
      moves: ['call'],
    },
    {
      text: 'The data dump: swipe or tap the three glowing cards to the can. You can take them back until you press Dump.',
      moves: ['dump:6c,Am,Cr'],
      replies: ['dump:1m,5m,8t,At'],
    },
    {
      text: 'Two pairs! Tap the white panel for the ranking. It is not poker’s: here a double binary beats a trip, three of a kind.',
    },
    {
      text: 'Pixel dumped four cards and so kept three: perhaps a trip, which you beat. Bets are now 8. Press Bet.',
      moves: ['bet'],
      replies: ['call'],
    },
    {
      text: 'The showdown: your two pairs beat three Ds, and the pot is yours. The most bits after the last hand wins the match.',
    },
  ],
};
