import { describe, expect, it } from 'vitest';
import type { Brain } from '../../../src/engine/brain';
import { SUITED_DECK } from '../../../src/cards/hexadec';
import { seededRandom } from '../../../src/engine/random';
import type { BettingView } from '../../../src/games/betting/view';
import { rules as hexRules } from '../../../src/games/hexadecimal/rules';
import { rules as ioRules } from '../../../src/games/input-output/rules';
import { bestResponse } from '../../bench/betting/best-response';
import { blindPlayers } from '../../bench/betting/blind-players';
import { hexCards } from '../../bench/betting/hex-cards';
import { ioCards } from '../../bench/betting/io-cards';
import { type Opponent, Spot } from '../../bench/betting/spot';
import { interval95 } from '../../bench/measure';

const GAMES = [
  { name: 'I/O', game: ioRules, options: {}, cards: ioCards },
  { name: 'HexaDecimal', game: hexRules, options: { saves: 'single' }, cards: hexCards('single') },
];

function blind({ game, options }: (typeof GAMES)[number], habit: string, seen: BettingView[] = []): Opponent {
  const { player } = blindPlayers(3, true).find(({ name }) => name === habit)!;
  const brain: Brain<BettingView> = {
    advise(view) {
      seen.push(view);
      return { move: player(view, 0), why: '' };
    },
  };
  return { game, brain, options, level: 'strong' };
}

it('a best response takes the ante from one who always folds, and more from one who calls with anything', () => {
  function takes(habit: string) {
    const briefly = { ...ioCards, practice: { tables: 20, hands: 10 } };
    const seats = bestResponse(blind(GAMES[0], habit), briefly, { fit: 40, score: 45, hands: 8, draws: [0, 3] }, 1);
    return interval95(seats.flatMap(({ batches }) => batches));
  }
  expect(takes('draw 0, fold, fold, save nothing').mean).toBeCloseTo(2, 0);
  expect(takes('draw 0, call, call, save most').low).toBeGreaterThan(2);
});

describe.each(GAMES)('a table of $name', (variant) => {
  it.each([0, 1])('shows the bot in seat %i only cards that a real deal could, and stakes what was bet', (botSeat) => {
    for (let deal = 1; deal <= 20; deal++) {
      const seen: BettingView[] = [];
      const table = variant.cards.table(deal, botSeat);
      let holding = table.dealHolding(seededRandom(deal));
      let spot = new Spot(blind(variant, 'draw 3, raise, raise, save most', seen), table);
      while (!spot.end) {
        if (spot.isBots) spot = spot.reply.spot;
        else if (spot.state.phase === 'betting') spot = spot.bet(spot.bets.includes('call') ? 'call' : 'check');
        else {
          const { shown, next } = holding.change!(1)!;
          [spot, holding] = [spot.show(shown), next];
        }
      }
      expect(spot.end).toEqual({ bits: 2 + 4 + 8, isShowdown: true });
      const witnessed = seen.at(-1)!.log.flatMap((event) => {
        const { cards, save, seat } = event as { cards?: string[]; save?: { cards: string[] }; seat?: number };
        return cards ?? (seat === botSeat ? [] : (save?.cards ?? []));
      });
      expect(witnessed.length).toBeGreaterThanOrEqual(10);
      expect(SUITED_DECK.filter((card) => witnessed.includes(card))).toHaveLength(witnessed.length);
    }
  });
});
