import type { Level } from '../../src/engine/brain';
import { hashPair, pick, seededRandom, type Random } from '../../src/engine/random';
import { kindOf } from '../../src/games/go-access/books';
import { brain } from '../../src/games/go-access/bot/brain';
import { legalAsks, rules } from '../../src/games/go-access/rules';
import { askMove, type Ask, type State, type View, type Win } from '../../src/games/go-access/state';

/** Only a player who cheats reads the state. */
export type Player = (view: View, seed: number, state: State) => string;

export const bot =
  (level: Level): Player =>
  (view, seed) =>
    brain.advise(view, { level, seed }).move!;

const anyOf = (asks: readonly Ask[], random: Random) => {
  const { target, kind } = pick(asks, random);
  return askMove(target, kind);
};

export const randomAsker: Player = (view, seed) => anyOf(legalAsks(view), seededRandom(seed));

/** By seat: the kinds that it is known to hold, and those that it has had none of since it last drew. */
function whoHasWhat(view: View) {
  const has = view.handSizes.map(() => new Set<string>());
  const lacks = view.handSizes.map(() => new Set<string>());
  for (const event of view.log) {
    if (event.type === 'draw') lacks[event.seat].clear();
    if (event.type === 'book') for (const card of event.cards) has[event.seat].delete(kindOf(card));
    if (event.type !== 'ask') continue;
    const { seat, target, kind, cards } = event;
    if (cards.length > 0) lacks[seat].delete(kind);
    if (cards.length > 0 || !['viper', 'worm', 'bug', 'key', 'punch'].includes(kind)) has[seat].add(kind);
    else if (kind === 'key' || kind === 'punch') has[seat].add(kind === 'key' ? 'punch' : 'key');
    has[target].delete(kind);
    lacks[target].add(kind);
  }
  return { has, lacks };
}

/** Remembers every ask, with none of the bots' code: makes a sure ask if there is one, and else any not known to fail. */
export const rememberer: Player = (view, seed) => {
  const { has, lacks } = whoHasWhat(view);
  const asks = legalAsks(view);
  const sure = asks.filter(({ target, kind }) => has[target].has(kind));
  const open = asks.filter(({ target, kind }) => !lacks[target].has(kind));
  return anyOf(sure.length > 0 ? sure : open.length > 0 ? open : asks, seededRandom(seed));
};

const MOST_MOVES = 5000;

/** Each seat's share of the win, its books, and the number of moves. Throws if the game does not end. */
export function playGame(deal: number, win: Win, players: readonly Player[]) {
  let state = rules.start({ deal, options: { seats: players.length, win } });
  let moves = 0;
  for (let seat = state.toAct; seat !== null; seat = state.toAct) {
    const played = rules.play(state, players[seat](rules.view(state, seat), hashPair(deal, moves), state));
    if (!played.ok) throw new Error(`Deal ${deal}: ${played.reason}`);
    if (++moves > MOST_MOVES) throw new Error(`Deal ${deal} does not end.`);
    state = played.state;
  }
  const winners = state.winners!;
  const shares = players.map((_, seat) => (winners.includes(seat) ? 1 / winners.length : 0));
  return { shares, books: rules.scores(state), moves };
}

/** For each deal: the share of the wins that one player takes against a table of others, over a game in every seat. */
export const winShares = (deals: readonly number[], win: Win, seats: number, one: Player, others: Player) =>
  deals.map((deal) => {
    const table = Array.from({ length: seats }, () => others);
    return table.reduce((sum, _, seat) => sum + playGame(deal, win, table.with(seat, one)).shares[seat], 0) / seats;
  });
