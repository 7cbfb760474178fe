import type { Random } from '../../../src/engine/random';
import { shuffleFront } from '../../../src/games/betting/bot/unseen';
import type { Holding } from '../../../src/games/betting/bot/spot';
import { dumpOf, holdingOf, mostToDump, strengthOf } from '../../../src/games/input-output/bot/holding';
import type { Cards, Dealer } from './dealer';

export function afterDump(hand: readonly number[], count: number, draws: readonly number[]) {
  const dumped = dumpOf(hand, count);
  return [...hand.filter((card) => !dumped.includes(card)), ...draws.slice(0, count)];
}

function cardsOf(hand: readonly number[], draws: readonly number[]): Cards {
  const dealt = holdingOf(hand, false);
  const finals: { holding: Holding; score: number }[] = [];
  function finalAfter(count: number) {
    const cards = afterDump(hand, count, draws);
    return (finals[count] = { holding: holdingOf(cards, true), score: strengthOf(cards) });
  }
  return {
    dumpLimit: Math.min(draws.length, mostToDump(hand)),
    holding: (stage, { drew }) => (stage === 'second' ? (finals[drew] ?? finalAfter(drew)).holding : dealt),
    // A seat that is left alone before the dump wins with any cards.
    score: ({ drew }) => (drew < 0 ? 0 : (finals[drew] ?? finalAfter(drew)).score),
  };
}

export function inputOutputDealer(random: Random): Dealer {
  const deck = [...Array(64).keys()];
  return {
    stages: ['first', 'dump', 'second'],
    seatCounts: [2, 2, 3, 3, 4, 4, 4, 4, 5, 6],
    deal(seats) {
      const share = Math.min(14, Math.floor(64 / seats));
      shuffleFront(deck, share * seats, random);
      return Array.from({ length: seats }, (_, seat) => {
        const own = deck.slice(seat * share, (seat + 1) * share);
        return cardsOf(own.slice(0, 7), own.slice(7));
      });
    },
  };
}
