import { BETTING_BLOCKS, BETTING_TERMS, DUMP_BLOCKS } from '../../betting/screen/guide';
import type { Guide } from '../../screen/contract';

export const guide: Guide = {
  sections: [
    {
      title: 'The aim',
      blocks: [
        'Bet that you can save more of your RAM to disk than anyone else. A card can be saved when its sum or difference with a card of the Data Stream is 4, 8 or 16: a nibble, a byte or a hex. The table does the sums, and marks the cards.',
        { cards: ['1c', '3t'], caption: '1 + 3 = 4, a nibble.' },
        { cards: ['Bm', '3t'], caption: 'B − 3 = 8, a byte. A to F count 10 to 15.' },
        { cards: ['Dr', '3t'], caption: 'D + 3 = 16, a hex.' },
        { cards: ['0c', '0t'], caption: 'A Zip counts 0, but against another Zip it is worth 16: a double-hex.' },
        { ruling: 'A save is worth the value of the card saved.' },
        { ruling: 'Only the 64 suited cards are used, which is enough for five players.' },
      ],
    },
    {
      title: 'A hand',
      blocks: [
        'Initialize to go online, or sit the hand out. With fewer than two online any ante goes back, and the hand still counts. “Always ante”, in the settings, spares you the question.',
        { ruling: 'Whoever sat out the last hand must ante, or a leader could sit out the match.' },
        'The Gates deals six cards each, and three to the Data Stream. A data dump and a round of betting follow.',
        'Each player may then save up to two cards, face up beside their seat. These saves are final. The power surge could make them later, so they are a show of strength.',
        'Everyone gets two more cards, and the Data Stream grows to six. After a second round of betting comes the power surge.',
      ],
    },
    {
      title: 'One by one, or combined',
      blocks: [
        'Tap a marked card, and the Save button shows its sum. To save it against another stream card, tap that one.',
        {
          ruling:
            'Cards are saved one by one, and a stream card serves any number of saves, unless you choose “Two may combine”.',
        },
        {
          cards: ['1c', '2m', '5t'],
          caption: 'Combined, two cards and a stream card add up: 1 + 2 + 5 = 8, worth 3. Zips count 0.',
        },
        { ruling: 'When two may combine, each stream card serves each player for one save only, single or not.' },
      ],
    },
    {
      title: 'The power surge',
      blocks: [
        'The rest of every RAM is saved in the best way: all of it if possible, then for the most worth, then with the most cards. A full dump beats any other hand. Otherwise, and between full dumps, the greater worth on disk wins.',
        { ruling: 'The surge takes no decision, so it plays itself.' },
        'On a tie, three more cards join the Data Stream, and the surge is worked out afresh for the tied players.',
        'If they are still tied, it is Crash & Burn: cards join one at a time. You survive a card if you had a full dump already, or if it gives you a full dump, more worth, or the same worth from more cards. If nobody would survive, all do.',
        'It ends when one player is left, when all who are left have full dumps, or when the Server is empty. Those left share the pot.',
        {
          ruling:
            'The tie-break and Crash & Burn spell out a sketch in the published rules. Each pot runs them for itself, from the same top of the Server.',
        },
      ],
    },
    {
      title: 'The data dump',
      blocks: [
        ...DUMP_BLOCKS,
        {
          table: [
            ['Players online', 'Most cards dumped'],
            ['2 or 3', '6'],
            ['4', '5'],
            ['5', '3'],
          ],
        },
      ],
    },
    {
      title: 'Betting',
      blocks: ['Here to bet is to RISC, to raise is to expand, and to fold is to exit.', ...BETTING_BLOCKS],
    },
  ],
  terms: [
    ...BETTING_TERMS,
    { term: 'RAM', meaning: 'In HexaDecimal, the cards in your hand.' },
    { term: 'Data Stream', meaning: 'The shared face-up cards, against which everyone saves.' },
    { term: 'Server', meaning: 'The deck.' },
    { term: 'Gates', meaning: 'The dealer, who has the white button marked G.' },
    { term: 'disk', meaning: 'Where your saved cards lie, face up. Their values add up to its worth.' },
    { term: 'nibble', meaning: 'A sum or difference of 4.' },
    { term: 'byte', meaning: 'A sum or difference of 8.' },
    { term: 'hex', meaning: 'A sum of 16.' },
    { term: 'double-hex', meaning: 'A Zip saved against a Zip. Each counts 16, and the save is worth 16.' },
    { term: 'initialize', meaning: 'To ante, and so be dealt in.' },
    { term: 'online', meaning: 'Dealt in to this hand.' },
    { term: 'RISC', meaning: 'To bet. It stands for Reward-based Intensive Serial Computing.' },
    { term: 'expand', meaning: 'To raise.' },
    { term: 'exit', meaning: 'To fold.' },
    { term: 'power surge', meaning: 'The showdown, in which every card that can be saved is saved.' },
    { term: 'full dump', meaning: 'Every card of a RAM saved to disk. It beats any hand with a card left over.' },
    { term: 'full data dump', meaning: 'A full dump: every card of a RAM saved to disk.' },
    {
      term: 'Crash & Burn',
      meaning: 'The last tie-break. Cards are turned one at a time, and whoever gains nothing is out.',
    },
  ],
};
