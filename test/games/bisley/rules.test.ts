import { describe, expect, it } from 'vitest';
import { namesOf } from '../../../src/engine/words';
import { seededRandom } from '../../../src/engine/random';
import { afterStep, buildsOn, isToFoundation, legalSteps, type Position } from '../../../src/games/bisley/position';
import { rules, turnOver } from '../../../src/games/bisley/rules';
import type { State } from '../../../src/games/bisley/state';
import { after, legalMoves, randomPlay } from '../../support/play';
import { canBeWon, position, smallPosition } from './position';

const NOT_A_MOVE = 'A move names a pile from 1 to 13 and where its top card goes, as in 3-7, 3-a or 3-k.';

const movesOf = (state: State) => legalMoves(rules, state).toSorted();
const reasonFor = (state: State, move: string) => {
  const played = rules.play(state, move);
  return played.ok ? undefined : played.reason;
};

describe('the deal', () => {
  // From PySolFC 3.6.1, "Bisley 13".
  it.each([
    [
      1,
      'JD KH 4D|2D 3H 7S|9H 2S 3S|JC KS TD|5D 9D 4S QS|7H QD TH 6C|7C JS 8H 3D|5H 3C 2C 8C|KD 4C JH TC|KC 5C 7D 6S|9S TS 6D 9C|5S QH 8S 2H|QC 4H 8D 6H',
    ],
    [
      2,
      'QD 6D KS|QC 2D 7C|KC 9C 6S|3C TD 4H|4C JC 8H 7H|2C 8C 9S 3D|KD 6C TC 5H|5C 8S 2S 8D|4D 4S 3S KH|JD 5D TS 7D|JS QH 9H 5S|6H 7S 2H TH|QS 9D 3H JH',
    ],
  ])('deal %i is the same as PySolFC’s', (deal, piles) => {
    expect(rules.start({ deal }).piles).toEqual(position(piles).piles);
  });

  it('has four piles of three and nine of four', () => {
    expect(
      rules
        .start({ deal: 31_999 })
        .piles.map((pile) => pile.length)
        .join(''),
    ).toBe('3333444444444');
  });

  it('starts four foundations with the aces, and leaves the kings’ empty', () => {
    const { aces, kings } = rules.start({ deal: 7 });
    expect(aces).toEqual({ C: ['AC'], D: ['AD'], H: ['AH'], S: ['AS'] });
    expect(kings).toEqual({ C: [], D: [], H: [], S: [] });
  });

  it('lays all cards face up', () => {
    const state = rules.start({ deal: 7 });
    expect(rules.view(state, 0).piles).toEqual(state.piles);
  });

  it.each([0, 32_000, 1.5, NaN])('there is no deal %d', (deal) => {
    expect(() => rules.start({ deal })).toThrow(new RegExp(`no deal ${deal}:`));
  });

  it('takes no option', () => {
    expect(() => rules.start({ deal: 1, options: { draw: 3 } })).toThrow(/no option “draw”/);
  });

  it('a game can be over at the deal: 2618', () => {
    const state = rules.start({ deal: 2618 });
    expect([rules.toAct(state), rules.winners(state), rules.scores(state)]).toEqual([undefined, [], [4]]);
    expect(reasonFor(state, '1-2')).toBe('The game is over.');
  });
});

describe('the foundations', () => {
  it('an ace’s builds up in suit', () => {
    const state = position('4H 2H|3H|5H|3C 2C 4C|5C');
    expect(reasonFor(state, '2-a')).toBe('The ace’s foundation takes the 2 of hearts next.');
    const next = after(rules, state, '1-a', '2-a');
    expect(next.aces.H).toEqual(['AH', '2H', '3H']);
    expect(reasonFor(next, '4-a')).toBe('The ace’s foundation takes the 2 of clubs next.');
  });

  it('a king’s takes only the king of its suit, and builds down', () => {
    const state = position('JH KH|QH|TH');
    expect(reasonFor(state, '2-k')).toBe('The king’s foundation takes the king of hearts next.');
    expect(after(rules, state, '1-k', '2-k').kings.H).toEqual(['KH', 'QH']);
  });

  it.each([2, 7, 13])('the two of a suit may meet at any rank, and the last card go to either: rank %i', (rank) => {
    const state = position(`${'A23456789TJQK'[rank - 1]}S`);
    expect(movesOf(state)).toEqual(['1-a', '1-k']);
    for (const move of movesOf(state)) expect(rules.winners(after(rules, state, move))).toEqual([0]);
  });

  it('nothing leaves a foundation', () => {
    const state = after(rules, position('4H|5H|6H'), '1-a');
    expect(movesOf(state)).toEqual(['2-3', '2-a', '3-2', '3-k']);
    expect(reasonFor(state, 'a-2')).toBe(NOT_A_MOVE);
  });

  it('a move to a foundation never spoils a win', () => {
    const random = seededRandom(1);
    const reached = Array.from({ length: 150 }, () => smallPosition(random))
      .map((state) => randomPlay(rules, state, random, 6).states.at(-1)!)
      .filter((state) => canBeWon(state))
      .flatMap((state) =>
        legalSteps(state)
          .filter(isToFoundation)
          .map((step) => afterStep(state, step)),
      );
    expect(reached.length).toBeGreaterThan(20);
    expect(reached.filter((next) => !canBeWon(next))).toEqual([]);
  });
});

describe('the piles', () => {
  const state = position('3H 5H|8H 6H|7H 4H|4C 7C 5C|3C 8C 6C|');

  it('a top card goes on its own suit, one rank higher or lower', () => {
    expect(movesOf(state)).toEqual(['1-2', '1-3', '2-1', '3-1', '4-5', '5-4']);
    expect(after(rules, state, '1-3').piles.slice(0, 3)).toEqual([['3H'], ['8H', '6H'], ['7H', '4H', '5H']]);
  });

  it('a card goes on no other suit, no other rank and not on itself', () => {
    expect(reasonFor(state, '1-5')).toBe('The 5 of hearts goes only on the 4 or the 6 of hearts.');
    expect(reasonFor(state, '3-2')).toBe('The 4 of hearts goes only on the 3 or the 5 of hearts.');
    expect(reasonFor(state, '1-1')).toBe('The 5 of hearts is there already.');
  });

  it('no sentence numbers a pile, since the table does not', () => {
    const { states } = randomPlay(rules, rules.start({ deal: 1 }), seededRandom(1), 40);
    const piles = Array.from({ length: 13 }, (_, pile) => pile + 1);
    const steps = piles.flatMap((from) => [...piles, 'a', 'k'].map((to) => `${from}-${to}`));
    const sentences = [state, ...states].flatMap((one) => [
      ...rules.narrate(one, namesOf(['You'], 0)),
      ...steps.map((step) => reasonFor(one, step) ?? ''),
    ]);
    expect(sentences.filter((sentence) => /pile \d/i.test(sentence))).toEqual([]);
  });

  it('ranks do not wrap round', () => {
    expect(reasonFor(position('KH|2H|3H 4H 5H 6H 7H 8H 9H TH JH QH'), '1-2')).toBe(
      'The king of hearts goes only on the queen of hearts.',
    );
  });

  it('only the top card moves, even of a run', () => {
    expect(movesOf(position('3H 6H 5H|8H 4H 7H'))).toEqual([]);
  });

  it('an empty pile stays empty', () => {
    expect(reasonFor(state, '1-6')).toBe('An empty pile stays empty.');
    expect(reasonFor(state, '6-1')).toBe('That pile is empty.');
  });

  it.each(['', '01-2', '1-02', '1-2 ', '1-A', '1–2', '0-1', '14-1', '1-2\n'])(
    'a move has one spelling: not %j',
    (move) => {
      expect(reasonFor(state, move)).toBe(NOT_A_MOVE);
    },
  );

  it('a card can be parked and a run turned over', () => {
    const start = position('6H 4H|2H 3H|7H 5H');
    expect(after(rules, start, '1-2', '3-1', '2-1', '2-1').piles.slice(0, 3)).toEqual([
      ['6H', '5H', '4H', '3H'],
      ['2H'],
      ['7H'],
    ]);
  });
});

describe('the end', () => {
  it('the score counts the cards on the foundations, aces included', () => {
    const state = rules.start({ deal: 1 });
    expect([rules.scores(state), rules.scores(after(rules, state, '12-a'))]).toEqual([[4], [5]]);
    expect([rules.toAct(state), rules.winners(state)]).toEqual([0, undefined]);
  });

  it('at 52 the game is won', () => {
    const won = after(rules, position('5H 6H'), '1-k', '1-a');
    expect([rules.scores(won), rules.winners(won), rules.toAct(won)]).toEqual([[52], [0], undefined]);
    expect(rules.narrate(won, namesOf(['You'], 0)).at(-1)).toMatch(/the game is won/);
  });

  it('with no legal move before that it is lost', () => {
    const lost = after(rules, position('3H 6H 5H|8H 4H 7H|2H'), '3-a');
    expect([rules.scores(lost), rules.winners(lost), rules.toAct(lost)]).toEqual([[46], [], undefined]);
    expect(rules.narrate(lost, namesOf(['You'], 0))).toEqual([
      'The 2 of hearts goes to the ace’s foundation.',
      'That empties its pile.',
      'No move is left, with 46 cards on the foundations.',
    ]);
  });
});

describe('turnOver', () => {
  const state = position('9H 3H 4H 5H 6H|2H 7H|8H');

  it('moves a whole run onto another pile, as single moves', () => {
    expect(turnOver(state, 1, 2)).toEqual(['1-2', '1-2', '1-2', '1-2']);
    expect(after(rules, state, ...turnOver(state, 1, 2)).piles[1].join(' ')).toBe('2H 7H 6H 5H 4H 3H');
  });

  it('stops when the pile is empty', () => expect(turnOver(state, 3, 2)).toEqual(['3-2']));

  it.each([1, 3, 4])('makes no move onto pile %i, which does not take the card', (to) => {
    expect(turnOver(state, 1, to)).toEqual([]);
  });
});

describe('finish', () => {
  it('wins a position that needs only moves to the foundations', () => {
    const state = position('5H 9C 3H|4H 6H|8C');
    const moves = rules.finish!(state)!;
    expect(moves).toHaveLength(6);
    expect(rules.winners(after(rules, state, ...moves))).toEqual([0]);
  });

  it('offers nothing while a card must move between piles, or once the game is won', () => {
    expect(rules.finish!(position('3H 5H|6H 4H|2H'))).toBeUndefined();
    expect(rules.finish!(position(''))).toBeUndefined();
  });
});

describe('deadEnd', () => {
  /** Whether any line of play plays to a foundation, or takes a card off one that is not its neighbour. */
  function canProgress(from: Position, seen = new Set<string>()): boolean {
    if (seen.has(from.piles.join('|'))) return false;
    seen.add(from.piles.join('|'));
    return legalSteps(from).some((step) => {
      const pile = from.piles[step.from - 1];
      const uncovers = pile.length > 1 && !buildsOn(pile.at(-1), pile.at(-2));
      return isToFoundation(step) || uncovers || canProgress(afterStep(from, step), seen);
    });
  }

  it('is a run that can only go back and forth, or leave its pile empty', () => {
    const state = position('4H 5H|6H|2H 9H 7H 3H 8H');
    expect(movesOf(state)).toEqual(['1-2', '2-1']);
    expect(rules.deadEnd!(state)).toBe(true);
  });

  it('is not a game that is over, nor one in which a card can be uncovered', () => {
    expect(rules.deadEnd!(rules.start({ deal: 2618 }))).toBe(false);
    expect(rules.deadEnd!(position('3H 5H|6H 4H'))).toBe(false);
  });

  it('is any position whose moves can neither uncover a card nor reach a foundation', () => {
    const random = seededRandom(2);
    const states = Array.from({ length: 400 }, () => smallPosition(random))
      .flatMap((state) => randomPlay(rules, state, random, 10).states)
      .filter((state) => rules.toAct(state) === 0);
    const found = states.map((state) => rules.deadEnd!(state));
    expect(found).toEqual(states.map((state) => !canProgress(state)));
    expect(new Set(found).size).toBe(2);
  });
});

describe('automatic', () => {
  const aids = new Set(['safeFoundations']);

  it('plays a card to its foundation when the aid is on', () => {
    const state = rules.start({ deal: 1 });
    expect(rules.automatic!(state, aids)).toBe('12-a');
    expect(rules.automatic!(state, new Set())).toBeUndefined();
  });

  it('never moves a card between piles', () => {
    expect(rules.automatic!(position('3H 5H|6H 4H'), aids)).toBeUndefined();
  });
});
