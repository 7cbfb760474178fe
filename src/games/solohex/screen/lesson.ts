import type { Lesson } from '../../screen/contract';

export const lesson: Lesson = {
  deal: 468_902,
  steps: [
    {
      text: 'This is classic solitaire with a deck that counts 0 to 9 and then A to F. So A is ten, and F is the top.',
    },
    { text: 'The 0, or Zip, is the ace. Each suit builds up from it on a foundation. Tap the Zip.', moves: ['6-f'] },
    { text: 'Columns build down, gold on blue and blue on gold. Drag the gold D onto the blue E.', moves: ['2-3'] },
    { text: 'An F can fill an empty column. Tap it or flick it there, and a hidden card turns up.', moves: ['2-6'] },
    {
      text: 'With no move in sight, tap the stock. What it shows stays spread out, and in play a tap on a lit card draws up to it.',
      moves: ['draw'],
    },
    { text: 'Special cards leave in sets. The Access Key pairs with the Punch card: tap the key.', moves: ['w-5'] },
    { text: 'The critters make sets too: Worm on Viper, then Bug on Worm. Green JCL cards build only on each other.' },
    { text: 'Clear every card to win. Hold any card to see where it goes. In play, swipe left on bare table to undo.' },
  ],
};
