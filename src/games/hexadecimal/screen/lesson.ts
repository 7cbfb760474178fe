import type { Lesson } from '../../screen/contract';

export const lesson: Lesson = {
  deal: 5182,
  options: { seats: 2 },
  steps: [
    {
      text: 'You bet on how much of your hand you can save to disk. To be dealt in, press Initialize: it costs 2 bits.',
      moves: ['ante'],
      replies: ['ante'],
    },
    {
      text: 'A card saves if it makes 4, 8 or 16 with a shared card, by plus or minus: 5 + 3 = 8. The table marks all that do.',
    },
    {
      text: 'The E and the 6 fit nothing. Swipe or tap them to the can, then press Dump to draw two new cards.',
      moves: ['dump:Ec,6m'],
      replies: ['dump:Ac,2m,Cm,6t'],
    },
    {
      text: 'The white panel adds up the worth of your cards, and a tap on it shows every sum. All six save, so RISC: bet 4.',
      moves: ['bet'],
      replies: ['call'],
    },
    {
      text: 'Now you may save two cards early. Tap the B, which counts 11: the button shows its sum. Then press Save.',
      moves: ['save:Bm:3m'],
    },
    {
      text: 'An early save only shows off: the rest will be saved for you at the end. Press Done.',
      moves: ['done'],
      replies: ['save:Dr:3m', 'done'],
    },
    {
      text: 'More cards, and still every one of yours saves. That is a full dump, and it beats any hand with a card left over. RISC again.',
      moves: ['bet'],
      replies: ['call'],
    },
    {
      text: 'The power surge saves all that it can. Pixel reaches 61 to your 47, but is left with an A, so your full dump wins.',
    },
  ],
};
