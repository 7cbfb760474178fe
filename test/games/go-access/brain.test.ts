import { describe, expect, it } from 'vitest';
import { LEVELS, type Level } from '../../../src/engine/brain';
import { seededRandom } from '../../../src/engine/random';
import { brain } from '../../../src/games/go-access/bot/brain';
import { countByKind, indexOfKind, recall } from '../../../src/games/go-access/bot/memory';
import { estimate } from '../../../src/games/go-access/bot/odds';
import { rules } from '../../../src/games/go-access/rules';
import type { State, Win } from '../../../src/games/go-access/state';
import { bot, playGame, rememberer, winShares, type Player } from '../../bench/go-access-players';
import { after, randomPlay } from '../../support/play';
import { position, stacked } from './position';

const WINS: Win[] = ['out', 'books'];
const TABLES = WINS.flatMap((win) => [2, 3, 4, 5, 6].map((seats) => ({ win, seats })));
const SEEDS = Array.from({ length: 12 }, (_, seed) => seed);

const advise = (state: State, level: Level, seed = 1) => brain.advise(rules.view(state, state.toAct!), { level, seed });
const movesOf = (state: State, level: Level) => new Set(SEEDS.map((seed) => advise(state, level, seed).move));

function oddsFor(state: State, seat: number) {
  const view = rules.view(state, seat);
  return estimate(view, recall(view));
}

const HANDS = ['1c 2c 3c 4c 5c Bc Bm Bt', '1m 6c 7c 8c 9c Ac Cc Br', 'Dc Dm Ec Em Fc Fm 0c key'];

describe('the memory', () => {
  it.each(TABLES)('never contradicts the real hands: $win, $seats seats', (options) => {
    const { states } = randomPlay(rules, rules.start({ deal: 5, options }), seededRandom(1), 400);
    const faults = states
      .filter((_, index) => index % 4 === 0)
      .flatMap((state) => {
        const view = rules.view(state, 0);
        const { chance } = oddsFor(state, 0);
        return [7, Infinity].flatMap((span) =>
          recall(view, span).dossiers.filter((dossier, seat) =>
            countByKind(state.hands[seat]).some(
              (count, kind) =>
                dossier.shown[kind] > count ||
                (count > 0 && (!dossier.mayHold(kind) || (seat > 0 && !(chance[seat][kind] > 0)))),
            ),
          ),
        );
      });
    expect(faults).toEqual([]);
  });

  it('learns from an ask what the asker holds, and from a refusal what the other does not', () => {
    const { chance } = oddsFor(after(rules, stacked(HANDS, 'books'), 'ask:2:B'), 1);
    expect([chance[0][indexOfKind('B')], chance[2][indexOfKind('B')]]).toEqual([1, 0]);
  });

  it('allows that a seat has since drawn what it refused', () => {
    const state = after(rules, stacked(HANDS, 'books'), 'ask:2:2', 'ask:2:6', 'ask:1:punch');
    const { chance } = oddsFor(state, 0);
    expect(chance[2][indexOfKind('2')]).toBeGreaterThan(0);
    expect(chance[2][indexOfKind('2')]).toBeLessThan(chance[2][indexOfKind('3')] / 2);
    expect([chance[2][indexOfKind('key')], chance[2][indexOfKind('punch')]]).toEqual([1, 0]);
  });

  it('doubts that a seat holds what it could have asked for with certainty, and did not', () => {
    const { chance } = oddsFor(after(rules, stacked(HANDS, 'books'), 'ask:2:2', 'ask:2:6'), 0);
    expect(chance[1][indexOfKind('2')]).toBeLessThan(chance[1][indexOfKind('3')] / 2);
  });

  it('counts a book’s cards out of play', () => {
    const { unplaced } = oddsFor(after(rules, stacked(HANDS, 'books'), 'ask:1:B'), 2);
    expect([unplaced[indexOfKind('B')], unplaced[indexOfKind('D')]]).toEqual([0, 2]);
  });
});

describe('the bots', () => {
  const shown = after(rules, stacked(HANDS, 'books'), 'ask:2:2', 'ask:2:B', 'ask:0:D');

  it.each(LEVELS)('%s makes a book from a card that was just shown, and says why', (level) => {
    expect(movesOf(shown, level)).toEqual(new Set(['ask:1:B']));
    expect(advise(shown, level).why).toBe(
      level === 'strong' ? 'It cannot fail, and it makes you a book.' : 'The asks so far show that it cannot fail.',
    );
  });

  it('easy forgets what the others remember', () => {
    const later = after(rules, shown, 'ask:2:5', 'ask:2:7', 'ask:0:E');
    expect(movesOf(later, 'easy')).toContain('ask:2:B');
    expect(movesOf(later, 'normal')).toEqual(new Set(['ask:1:B']));
    expect(movesOf(later, 'strong')).toEqual(new Set(['ask:1:B']));
  });

  it('in a duel, normal and strong leave the rival the cards that would make no book', () => {
    const hands = ['1c 1m 1t 2c 3c 4c 5c 6c', '6m 7c 8c 9c Ac Cc Br Fc'];
    const [duel, forBooks] = WINS.map((win) =>
      after(rules, stacked(hands, win, 'Dc Ec 7m 0c'), 'ask:1:2', 'ask:0:7', 'ask:1:3', 'ask:0:8'),
    );
    expect(movesOf(forBooks, 'normal')).toEqual(new Set(['ask:1:7']));
    expect([...movesOf(duel, 'normal'), ...movesOf(duel, 'strong')]).not.toContain('ask:1:7');
  });

  describe('in a duel with the Draw nearly gone, strong', () => {
    const ending = (draw: string) =>
      position(['viper 1c 2c', `worm bug 1m 1t 2m 2t ${draw.includes('2r') ? '' : '2r'}`], {
        draw,
        books: ['0 3 4 5 6 7 8 9 A', 'B C D E F jcl critters access hackers'],
      });

    function winner(start: State, level: Level) {
      let state = start;
      while (!state.winners) state = after(rules, state, advise(state, state.toAct === 0 ? level : 'strong').move!);
      return state.winners[0];
    }

    it('waits by asking for its own critter, and so wins whichever card is last, where normal must guess', () => {
      const winners = (level: Level) => ['2r 1r', '1r 2r'].map((draw) => winner(ending(draw), level));
      expect(winners('strong')).toEqual([0, 0]);
      expect(winners('normal')).toContain(1);
    });

    it('does not wait where its rival will have the turn after the last card', () => {
      expect(movesOf(ending('1r'), 'strong')).not.toContain('ask:1:viper');
    });
  });

  it.each(LEVELS)('%s makes no move out of turn, or when the game is over', (level) => {
    const how = { level, seed: 1 };
    expect(brain.advise(rules.view(shown, 1), how)).toEqual({ move: undefined, why: 'It is not your turn.' });
    const over = randomPlay(rules, rules.start({ deal: 1 }), seededRandom(1), 5000).states.at(-1)!;
    expect(brain.advise(rules.view(over, 0), how)).toEqual({ move: undefined, why: 'The game is over.' });
  });

  it.each(TABLES)('end every game, even with one seed for all their moves: $win, $seats seats', ({ win, seats }) => {
    const stubborn = LEVELS.map(
      (level): Player =>
        (view, _, state) =>
          bot(level)(view, 0, state),
    );
    for (let deal = 0; deal <= LEVELS.length; deal++) {
      const players = Array.from({ length: seats }, (_, seat) => stubborn[deal] ?? stubborn[seat % LEVELS.length]);
      expect(playGame(deal + 1, win, players).moves).toBeLessThan(1000);
    }
  });

  it.each(WINS)('strong wins well over its share of %s games against players who remember', (win) => {
    const shares = winShares(
      Array.from({ length: 25 }, (_, index) => index + 1),
      win,
      4,
      bot('strong'),
      rememberer,
    );
    expect(shares.reduce((sum, share) => sum + share) / shares.length).toBeGreaterThan(0.35);
  });
});
