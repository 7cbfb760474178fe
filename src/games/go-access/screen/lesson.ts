import type { Lesson } from '../../screen/contract';

export const lesson: Lesson = {
  deal: 86978,
  options: { seats: 3 },
  steps: [
    {
      text: 'This is Go Fish with Hexadec cards. Four of a rank make a book. The first to get rid of every card wins.',
    },
    { text: 'You hold three Ds. Ask Pixel for the fourth: tap a D, then tap Pixel.', moves: ['ask:1:D'] },
    {
      text: 'A book! It is laid on the desk, and since you got a card you ask again. This time drag your 5 to Modem.',
      moves: ['ask:2:5'],
    },
    {
      text: '“Go Access!” means go fish: Modem has none. So you drew a card, and your turn is over. Watch the others ask.',
      replies: ['ask:2:B', 'ask:1:8', 'ask:1:worm'],
    },
    {
      text: 'You may ask only for a book you have begun. Pixel asked for Bs, so Pixel holds a B. Ask for it!',
      moves: ['ask:1:B'],
    },
    {
      text: 'Viper, Worm and Bug make a book too, and Modem has begun one. Take a critter to Modem, and choose Bugs.',
      moves: ['ask:2:bug'],
    },
    {
      text: 'An ask tells what the asker holds. A yellow note says what each player has asked for. Tap a player for more.',
    },
    { text: 'The other books are six JCL cards, key and punch, and both Hackers. Hold any card to have it explained.' },
  ],
};
