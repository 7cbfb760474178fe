import { grouped } from '../../../engine/words';
import type { Guide } from '../../screen/contract';
import { penalty } from '../scoring';

const doubledPenalties = Array.from({ length: 8 }, (_, index) => [
  String(index + 1),
  ...[false, true].map((vulnerable) => grouped(penalty(index + 1, 'doubled', vulnerable))),
]);

export const guide: Guide = {
  sections: [
    {
      title: 'The aim',
      blocks: [
        'LAN is rubber bridge with sixteen cards each, adapted by Richard Lessler. You and the player opposite are partners. In each hand one side promises a number of tricks, and scores if it takes them.',
        {
          cards: ['0r', 'Fr', 'Er', 'Dr', 'Cr', 'Br', 'Ar', '9r'],
          caption: 'The Zip is highest, then F down to A, then 9 down to 1.',
        },
        'South deals first. The deal passes to the left after every hand, even one that nobody bid on.',
      ],
    },
    {
      title: 'The auction',
      blocks: [
        'From the dealer, each player in turn makes a call. A bid is a level from 1 to 8 and a strain. It promises the book of eight tricks plus its level, so 4 No Trump promises twelve.',
        { cards: ['1c', '1m', '1t', '1r'], caption: 'The strains rise: Chips, Mice, CRTs, RAMs, and then No Trump.' },
        'A bid must beat the last, by level or else by strain. You may instead pass, double the opponents’ bid, or redouble when they have doubled yours. A new bid cancels both.',
        'Three passes end the auction, and the last bid is the contract. Its declarer is the partner who first named that strain. Four passes with no bid end the hand.',
        'Tap a call to read its meaning, and tap it again to make it. The system card lists what the bots’ calls, leads and signals mean.',
      ],
    },
    {
      title: 'Counting points',
      blocks: [
        {
          cards: ['0t', 'Ft', 'Et', 'Dt', 'Ct', 'Bt'],
          caption: 'These count 4, 3, 2.5, 2, 1.5 and 1. The deck holds 56 points.',
        },
        'Points are a guide to bidding, and never score. Add a little for long suits and, once you have a fit, for short ones.',
        {
          table: [
            ['To', 'Points'],
            ['Open', '16'],
            ['Respond at level 1', '7.5'],
            ['Respond at level 2', '12'],
            ['Bid game, not in a minor', '36.5 together'],
            ['Bid a slam', '46 together'],
            ['Bid a major slam', '52 together'],
          ],
        },
      ],
    },
    {
      title: 'The play',
      blocks: [
        'The player on declarer’s left leads any card. Declarer’s partner then lays their hand face up as dummy, and declarer plays both hands.',
        {
          cards: ['9m', 'Fm', '0m', '2r'],
          caption: 'With RAMs as trumps, the 2 of RAMs wins this trick. Otherwise the Zip does.',
        },
        'Follow suit if you can, and play any card if you cannot. The highest trump wins, or else the highest card of the suit led. The winner leads next, until all sixteen tricks are played.',
        'When a bot partner declares, you can take over after the opening lead. Declarer can claim once top cards and trumps are sure to win the rest. You can also have a bot play your hand out.',
      ],
    },
    {
      title: 'Making a contract',
      blocks: [
        {
          table: [
            ['Strain', 'Each trick over book', 'Game at level'],
            ['No Trump', '25', '4'],
            ['CRTs, RAMs', '20', '5'],
            ['Chips, Mice', '15, the sixth 25', '6'],
          ],
        },
        'These count twice when doubled, and four times when redoubled. Tricks bid and made go below the line. With 100 there, from one hand or several, a side wins a game and becomes vulnerable, and both sides start again from nothing. All else goes above the line.',
        { ruling: 'An overtrick scores as the trick that it is, doubled or redoubled likewise.' },
        { ruling: 'There is no bonus for honours, or for making a doubled contract.' },
        {
          table: [
            ['Bonus, never doubled', 'Not vulnerable', 'Vulnerable'],
            ['Slam: level 7', '1,000', '1,600'],
            ['Major slam: level 8', '2,400', '3,600'],
          ],
        },
      ],
    },
    {
      title: 'Going down',
      blocks: [
        'If declarer falls short, the defenders score above the line. They score this table when they have doubled, and twice as much when it was redoubled.',
        { table: [['Tricks down', 'Not vulnerable', 'Vulnerable'], ...doubledPenalties] },
        { ruling: 'Undoubled, each trick down costs 64, or 128 when vulnerable.' },
        { ruling: 'The published table is damaged. We read 1,128 for four down, and for three down when vulnerable.' },
        { ruling: 'The 386 may be a slip for 384, but stands as printed.' },
        { ruling: 'Each doubled trick beyond eight down costs 384 more.' },
      ],
    },
    {
      title: 'The rubber',
      blocks: [
        'The first side with two games takes the rubber and a bonus: 1,200 if the other side has no game, or 800 if it has one. The higher total then wins, and equal totals tie.',
        'You can end a rubber after any hand.',
        {
          ruling:
            'In an unfinished rubber, the side that last made a game scores 480 if it alone has one, or 160 if both have.',
        },
        {
          ruling:
            'A rubber takes about nine hands, so you can choose a match of four hands, or of one. A hand that is passed out does not count. Unless the rubber is won first, the match ends after its last hand, and scores as an unfinished rubber.',
        },
      ],
    },
    {
      title: 'If you know bridge',
      blocks: [
        'Turn on “Bridge’s shapes and names” in the game’s menu, and the table, the log and the hints use those on the right. A card keeps its index, so the ace is the 0 and not the A.',
        {
          table: [
            ['In LAN', 'In bridge'],
            ['RAMs', 'Spades'],
            ['CRTs', 'Hearts'],
            ['Mice', 'Diamonds'],
            ['Chips', 'Clubs'],
            ['Zip (0)', 'Ace'],
            ['F', 'King'],
            ['E, D', 'Queens'],
            ['C, B', 'Jacks'],
            ['Slam', 'Small slam'],
            ['Major slam', 'Grand slam'],
          ],
        },
      ],
    },
  ],
  terms: [
    {
      term: 'trick',
      meaning:
        'One card from each of the four hands. The highest trump wins it, or else the highest card of the suit led.',
    },
    { term: 'trump', meaning: 'A card of the contract’s suit. It beats every card of the other suits.' },
    { term: 'No Trump', meaning: 'A contract without trumps, in which the highest card of the suit led always wins.' },
    { term: 'strain', meaning: 'What a bid names: a suit to be trumps, or No Trump.' },
    { term: 'contract', meaning: 'The last bid of an auction. Its side must take eight tricks more than its level.' },
    { term: 'declarer', meaning: 'The player who plays the contract, with their own cards and dummy’s.' },
    { term: 'dummy', meaning: 'Declarer’s partner, whose cards lie face up for declarer to play.' },
    { term: 'rubber', meaning: 'A match of LAN. It ends when one side has won two games.' },
    {
      term: 'vulnerable',
      meaning: 'Said of a side that has won a game. Its slams score more, and its failures cost more.',
    },
    { term: 'part score', meaning: 'Points below the line that do not yet add up to the 100 of a game.' },
    { term: 'overtrick', meaning: 'A trick beyond those that the contract promised.' },
    {
      term: 'slam',
      meaning:
        'A contract for 15 tricks, also called a small slam, a Hostile Takeover or HT. A major or grand slam is for all 16.',
    },
    { term: 'major', meaning: 'CRTs or RAMs (hearts or spades), whose tricks score 20.' },
    { term: 'minor', meaning: 'Chips or Mice (clubs or diamonds), whose tricks score 15.' },
    { term: 'fit', meaning: 'A suit in which two partners hold enough cards to make it trumps.' },
    { term: 'forcing', meaning: 'Said of a call that partner must not pass.' },
    { term: 'balanced', meaning: 'Said of a hand with 3 to 5 cards in every suit.' },
    { term: 'stopper', meaning: 'A holding that will win a trick before the opponents can run their suit.' },
    { term: 'overcall', meaning: 'A side’s first bid, made after an opponent has opened.' },
    { term: 'pre-empt', meaning: 'A high bid on a long suit and few points, made to use up the opponents’ room.' },
    { term: 'takeout', meaning: 'Said of a double that asks partner to bid their best suit.' },
    { term: 'ruff', meaning: 'To play a trump when you have no card of the suit led.' },
    {
      term: 'honour',
      meaning:
        'A card that counts points: Zip, F, E, D, C or B. In bridge’s names: ace, king, two queens and two jacks.',
    },
    { term: 'singleton', meaning: 'The only card of its suit in a hand.' },
    { term: 'doubleton', meaning: 'Just two cards of a suit in a hand.' },
    { term: 'void', meaning: 'No card of a suit in a hand.' },
  ],
};
