import { sum } from '../../../src/engine/sum';
import type { Brain, Level } from '../../../src/engine/brain';
import { accept, type Game, type Options } from '../../../src/engine/game';
import { hashPair, type Random, seededRandom } from '../../../src/engine/random';
import type { BettingView } from '../../../src/games/betting/view';
import { after } from '../../support/play';

export type Player<View> = (view: View, seed: number) => string;

export const bot =
  <View>(brain: Brain<View>, level: Level): Player<View> =>
  (view, seed) =>
    brain.advise(view, { level, seed }).move!;

export const fold = ({ toCall }: BettingView) => (toCall > 0 ? 'fold' : 'check');
export const call = ({ toCall }: BettingView) => (toCall > 0 ? 'call' : 'check');
export const raise = (view: BettingView) => (view.raisePrice === null ? call(view) : view.toCall > 0 ? 'raise' : 'bet');

/** A good hand, to the player who folds the rest, is one of the best third. */
const GOOD = 2 / 3;

/** Three players with one idea each. They ante, dump and save as the normal bot does. */
export function simplePlayers<View extends BettingView>(
  brain: Brain<View>,
  standing: (view: View, random: Random) => number,
): Record<string, Player<View>> {
  const betting =
    (bet: Player<View>): Player<View> =>
    (view, seed) =>
      (view.phase === 'betting' ? bet : bot(brain, 'normal'))(view, seed);
  return {
    'always calls': betting(call),
    'always raises': betting(raise),
    'bets only good hands': betting((view, seed) => (standing(view, seededRandom(seed)) >= GOOD ? raise : fold)(view)),
  };
}

/** One match in two builds at once, so that each build's bot can be given its own build's view. */
export const inStep = <State, View>(games: readonly Game<State, View>[]): Game<State[], View[]> => ({
  start: (setup) => games.map((game) => game.start(setup)),
  toAct: ([state]) => games[0].toAct(state),
  view: (states, seat) => games.map((game, at) => game.view(states[at], seat)),
  moves: ([view]) => games[0].moves(view),
  play: (states, move) => accept(games.map((game, at) => after(game, states[at], move))),
  scores: ([state]) => games[0].scores(state),
  winners: ([state]) => games[0].winners(state),
});

/** The stacks at the end of a match. `players` goes by seat. */
export function playMatch<State, View>(
  game: Game<State, View>,
  deal: number,
  options: Options,
  players: Player<View>[],
) {
  let state = game.start({ deal, options: { ...options, seats: players.length } });
  for (let index = 0, seat = game.toAct(state); seat !== undefined; index++, seat = game.toAct(state))
    state = after(game, state, players[seat](game.view(state, seat), hashPair(deal, index)));
  return game.scores(state);
}

/**
 * The bits that a seat of `first` takes in a match from `second`, who has every other seat: the mean of two matches on
 * the same deal, with the seats exchanged.
 */
export function duel<State, View>(
  game: Game<State, View>,
  deal: number,
  options: Options,
  first: Player<View>,
  second: Player<View>,
) {
  const seats = Number(options.seats);
  const leads = [0, 1].map((side) => {
    const players = Array.from({ length: seats }, (_, seat) => (seat % 2 === side ? first : second));
    return sum(playMatch(game, deal, options, players).map((stack, seat) => (seat % 2 === side ? stack : -stack)));
  });
  return sum(leads) / (2 * seats);
}
