import { dumpMove } from '../../../src/games/betting/cards';
import type { BettingView } from '../../../src/games/betting/view';
import { saveMove, worthOf } from '../../../src/games/hexadecimal/saves';
import { legalSaves, type View as HexView } from '../../../src/games/hexadecimal/state';
import { call, fold, type Player, raise } from '../../games/betting/duel';

export interface Blind {
  readonly name: string;
  readonly player: Player<BettingView>;
}

const BETS = { raise, call, fold };
const SAVES = {
  nothing: () => 'done',
  most(view: BettingView) {
    const [save] = legalSaves(view as HexView).sort((a, b) => worthOf(b) - worthOf(a));
    return save ? saveMove(save) : 'done';
  },
};

/** Every way to play without regard to the cards, named as in `draw 0, raise, call` or `draw 2, call, fold, save most`. */
export function blindPlayers(dumpLimit: number, hasSaves: boolean) {
  const family: Blind[] = [];
  for (let draws = 0; draws <= dumpLimit; draws++)
    for (const [first, firstBet] of Object.entries(BETS))
      for (const [second, secondBet] of Object.entries(BETS))
        for (const [saves, save] of Object.entries(SAVES).slice(0, hasSaves ? undefined : 1))
          family.push({
            name: `draw ${draws}, ${first}, ${second}${hasSaves ? `, save ${saves}` : ''}`,
            player(view) {
              if (view.phase === 'betting') return (view.round === 1 ? firstBet : secondBet)(view);
              if (view.phase === 'dump') return dumpMove(view.hand.slice(0, Math.min(draws, view.dumpLimit)));
              if (view.phase === 'save') return save(view);
              return view.phase === 'ante' ? 'ante' : 'next';
            },
          });
  return family;
}
