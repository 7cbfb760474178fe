import type { Lesson } from '../../screen/contract';

export const lesson: Lesson = {
  deal: 230,
  steps: [
    {
      text: 'Send every card to the foundations, framed in gold. Aces build up in suit: tap the 2 of diamonds.',
      moves: ['9-a'],
    },
    { text: 'Beside each ace, the same suit builds down from its king. Tap the king of spades.', moves: ['1-k'] },
    {
      text: 'A top card also goes on its own suit, one higher or lower. Tap the 5 of clubs, and then choose the 4.',
      moves: ['12-1'],
    },
    { text: 'You can drag a card, too, or flick it. Drag the 6 of clubs onto the 5.', moves: ['3-1'] },
    {
      text: 'That run buries the 3 of diamonds. Turn it over! Drag its deepest card, the 4, onto the 7 of clubs.',
      moves: ['1-4', '1-4', '1-4'],
    },
    { text: 'The run moved a card at a time, and now lies the other way up. The 3 is free: tap it.', moves: ['1-a'] },
    { text: 'An empty pile stays empty, so think before you clear one. Hold any card to spread its pile out.' },
    { text: 'That is the game: park cards and turn runs over. In play, swipe left on bare table to undo.' },
  ],
};
