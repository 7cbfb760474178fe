import type { Random } from '../../../engine/random';
import type { Chair, Holding } from '../../betting/bot/spot';
import { shuffleFront, unseenCards } from '../../betting/bot/unseen';
import { dumpedBy } from '../../betting/judge/critic';
import type { Cards, Dealer } from '../../betting/judge/dealer';
import type { Table } from '../../betting/judge/table';
import { choiceOf } from '../../betting/judge/trials';
import { isDeepHeadsUp, solvedMix } from '../bot/heads-up';
import { codeOf, dumpOf, holdingOf, mostToDump, strengthOf } from '../bot/holding';
import { strategy } from '../bot/strong';
import { HAND_SIZE } from '../ranking';
import type { View } from '../rules';

export function dealerOf(view: View, random: Random): Dealer {
  const isSolved = isDeepHeadsUp(view);
  const hand = view.hand.map(codeOf);
  const unseen = unseenCards(view).map(codeOf);
  const turned = [...unseen];

  /** Unless it is told which cards go, a seat dumps those that the strong bot would. */
  function cardsOf(dealt: readonly number[], draws: readonly number[], dumped?: readonly number[]): Cards {
    let first: Holding | undefined;
    const finals: number[][] = [];
    const seconds: Holding[] = [];
    function finalOf({ drew }: Chair): number[] {
      if (finals[drew]) return finals[drew];
      const gone = dumped ?? dumpOf(dealt, Math.max(0, drew));
      let drawn = 0;
      return (finals[drew] = dealt.map((card) => (gone.includes(card) ? draws[drawn++] : card)));
    }
    function holdingAt({ stage, chairs, actor }: Table): Holding {
      if (stage !== 'second') return (first ??= holdingOf(dealt, false));
      return (seconds[chairs[actor].drew] ??= holdingOf(finalOf(chairs[actor]), true));
    }
    return {
      mixAt(table) {
        const { stage, line } = table;
        const holding = holdingAt(table);
        const limit = stage === 'dump' ? Math.min(view.dumpLimit, mostToDump(dealt)) : 0;
        return (isSolved && solvedMix(line, stage, holding, limit)) || strategy(table, holding, limit);
      },
      // A holding's strength is among hands as dealt. One after a dump is about as good as the best of three of those.
      shareAt: (table) => holdingAt(table).strength ** (table.stage === 'second' ? 3 : 1),
      score: (chair) => strengthOf(finalOf(chair)),
    };
  }

  return {
    stages: ['first', 'dump', 'second'],
    costs: [1, 1],
    looseness: 0.02,
    imagine() {
      shuffleFront(unseen, 2 * HAND_SIZE, random);
      return cardsOf(unseen.slice(0, HAND_SIZE), unseen.slice(HAND_SIZE, 2 * HAND_SIZE));
    },
    turn: () => shuffleFront(turned, HAND_SIZE, random),
    optionOf(move) {
      const dumped = dumpedBy(move).map(codeOf);
      const isOpen = view.phase === 'betting' && view.round === 1;
      return {
        choice: view.phase === 'dump' ? dumped.length : choiceOf(move),
        cards: () => cardsOf(hand, turned, isOpen ? undefined : dumped),
      };
    },
  };
}
