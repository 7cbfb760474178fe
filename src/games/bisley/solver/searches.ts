import type { Searches, Solution } from '../../../engine/brain';
import { shorten } from '../../../engine/shorten';
import { hint } from '../bot/hint';
import { rules } from '../rules';
import type { State } from '../state';
import { difficulty } from './grade';
import { shortestWin } from './par';
import { plan, verdict } from './plan';
import { spell } from './spell';

function demonstrate(state: State): Solution {
  const { verdict, lifts } = plan(state);
  if (verdict !== 'solved') return { verdict };
  return { verdict, moves: shorten(rules, state, spell(state, lifts), ({ piles }) => piles.join('|')) };
}

export const searches: Searches<State> = {
  verdict,
  demonstrate,
  par(state) {
    const known = demonstrate(state);
    return known.verdict === 'solved' ? { ...known, moves: shortestWin(state, known.moves) } : known;
  },
  peek: hint,
  grade(setup) {
    const state = rules.start(setup);
    return verdict(state) === 'solved' ? difficulty(state) : undefined;
  },
};
