import type { Guide } from '../../screen/contract';

export const guide: Guide = {
  sections: [
    {
      title: 'The aim',
      blocks: [
        'Go Access! is Go Fish for two to six, with all 80 Hexadec cards. Ask the others for cards, and collect them into books.',
        'In a First out game, the first player with no cards and at least one book wins, even with fewer books than another.',
        'In a Most books game, play goes on until all 21 books are down. Whoever has the most wins, and a tie is shared.',
        'Everyone is dealt eight cards, and the rest are the Draw. The first seat starts, and play goes to the left.',
      ],
    },
    {
      title: 'Books',
      blocks: [
        'A book is laid down for you as soon as you hold it, even at the deal.',
        { cards: ['Bc', 'Bm', 'Bt', 'Br'], caption: 'All four cards of a rank, from the Zip to F: sixteen books.' },
        { cards: ['0j', '1j', '2j', '3j', '4j', '5j'], caption: 'All six JCL cards. A JCL 3 does not count as a 3.' },
        { cards: ['viper', 'worm', 'bug'], caption: 'One of each critter. The deck has two such books.' },
        { cards: ['key', 'punch'], caption: 'The Access Key and the Punch card.' },
        { cards: ['hacker', 'hacker'], caption: 'Both Hackers.' },
      ],
    },
    {
      title: 'Asking',
      blocks: [
        'Tap a card and then a player who has cards, or drag or flick it to them.',
        { ruling: 'You must hold a card of the book that you ask for.' },
        {
          table: [
            ['Holding', 'You ask for'],
            ['A card of a rank', 'That rank'],
            ['A JCL card', 'JCL cards'],
            ['A critter', 'Vipers, Worms or Bugs, even a kind that you hold'],
            ['The key or the punch', 'The other one'],
            ['A Hacker', 'Hackers'],
          ],
        },
        'A player who has any of that kind hands them all over, face up, and you ask again.',
        'One who has none says “Go Access!” You take the top card of the Draw, if any is left, and nobody else sees it. Your turn is then over, even if it is the very card that you asked for.',
      ],
    },
    {
      title: 'An empty hand',
      blocks: [
        {
          ruling:
            'In a First out game, losing your last card wins too, if you have a book. If both hands empty at once, the asker comes first.',
        },
        {
          ruling:
            'An empty hand that has not won takes one card from the Draw: the asker first, then the player asked.',
        },
        'Once the Draw is gone, a player with no cards is passed over and cannot be asked.',
      ],
    },
    {
      title: 'Listen to the asks',
      blocks: [
        'Every ask is a clue: whoever asks for 7s holds a 7. Whoever refuses has none just then.',
        'A yellow note by each player says what they have asked for, the latest first. An ask leaves the note once they lay that book or hand over cards of it.',
        'The number on a fan counts its cards, and a player’s books lie face up beside them. Tap a player to see all their books and asks.',
      ],
    },
  ],
  terms: [
    {
      term: 'book',
      meaning:
        'In Go Access!, a full set that is laid down: four of a rank, six JCL cards, three different critters, key and punch, or both Hackers.',
    },
    { term: 'the Draw', meaning: 'The face-down cards left after the deal. You take one when your ask is refused.' },
    { term: 'First out', meaning: 'The way to win by being the first with no cards and at least one book.' },
  ],
};
