import type { Level } from '../../src/engine/brain';
import type { Options } from '../../src/engine/game';
import { hashPair, pick, seededRandom } from '../../src/engine/random';
import { sum } from '../../src/engine/sum';
import { brain } from '../../src/games/go-access/bot/brain';
import { judge } from '../../src/games/go-access/judge/judge';
import { rules } from '../../src/games/go-access/rules';
import { after } from '../support/play';
import { type Decision, judged, reportJudge } from './judges/report';
import { percentile, target } from './measure';

type Player = Level | 'random';

const UNJUDGED_DEALS = 600;
const JUDGED_DEALS = { random: 14, easy: 14, normal: 14, strong: 40 };

/** The player's seat goes round with the deal, and the others are normal bots. */
function play(player: Player, options: Options, deal: number, isJudged: boolean) {
  let state = rules.start({ deal, options });
  const own = deal % state.hands.length;
  const decisions: Decision[] = [];
  for (let seat = rules.toAct(state), index = 0; seat !== undefined; seat = rules.toAct(state), index++) {
    const [view, seed] = [rules.view(state, seat), hashPair(deal, index)];
    const level = seat === own ? player : 'normal';
    const moves = rules.moves(view);
    const move = level === 'random' ? pick(moves, seededRandom(seed)) : brain.advise(view, { level, seed }).move!;
    if (isJudged && seat === own && moves.length > 1)
      decisions.push(judged(judge, view, move, seed, player !== 'strong'));
    state = after(rules, state, move);
  }
  return { outcome: judge.outcome(rules.view(state, own)), decisions };
}

const deals = (count: number) => Array.from({ length: count }, (_, index) => index + 7001);
const players = (['random', 'easy', 'normal', 'strong'] as const).map((name) => ({
  name,
  rounds: deals(JUDGED_DEALS[name]).map((deal) => play(name, {}, deal, true)),
  results: deals(UNJUDGED_DEALS).map((deal) => play(name, {}, deal, false).outcome),
}));
reportJudge('Go Access!', players, { tolerance: 0.05 });

const times = players.flatMap(({ rounds }) => rounds.map(({ decisions }) => sum(decisions.map(({ ms }) => ms))));
const slow = percentile(times, 0.9) / 1000;
target('Go Access!: nine games in ten are judged within 20 s of processor time', `${slow.toFixed(1)} s`, slow <= 20);
