// How much skill can tell with two seats and `out`.
import { CRITTERS } from '../../src/cards/hexadec';
import { seededRandom } from '../../src/engine/random';
import { afterAsk } from '../../src/games/go-access/asking';
import { bookOf, bookOfKind } from '../../src/games/go-access/books';
import { best, gainsByWaiting, wantedAsks } from '../../src/games/go-access/bot/choice';
import { legalAsks } from '../../src/games/go-access/rules';
import { type Ask, askMove } from '../../src/games/go-access/state';
import { bot, playGame, type Player, randomAsker } from './go-access-players';
import { figure, interval95, target } from './measure';

const DEALS = Array.from({ length: 600 }, (_, index) => index + 1);

/** Wants what strong wants, but knows what each ask will bring, and perhaps which card is last in the Draw. */
const cheat =
  (seesDraw: boolean): Player =>
  (view, seed, state) => {
    const worth = (ask: Ask) => {
      const next = afterAsk(state, view.seat, ask);
      if (next.draw.length < state.draw.length) return 1;
      if (next.books[view.seat].length > state.books[view.seat].length) return 0;
      if (seesDraw && state.draw.length > 0 && bookOf(state.draw.at(-1)!) === bookOfKind(ask.kind)) return -2;
      return CRITTERS.includes(ask.kind) ? 2 : -1;
    };
    const asks = view.drawSize > 0 && gainsByWaiting(view) ? legalAsks(view) : wantedAsks(view);
    const { target, kind } = best(asks, worth, seededRandom(seed));
    return askMove(target, kind);
  };

/** In percent: the games won from each seat, and the lead over an even share. */
function duels(one: Player, other: Player) {
  const [first, second] = [0, 1].map((seat) =>
    DEALS.map((deal) => 100 * playGame(deal, 'out', [other, other].with(seat, one)).shares[seat]),
  );
  const lead = interval95(
    first.map((won, index) => (won + second[index]) / 2 - 50),
    1,
  );
  const [asFirst, asSecond] = [first, second].map((won) => interval95(won).mean.toFixed(1));
  return { lead, text: `wins ${asFirst}% as first to ask and ${asSecond}% as second; lead ${lead.text}` };
}

const [normal, strong] = [bot('normal'), bot('strong')];
const { lead, text } = duels(strong, normal);
target('strong beats normal', text, lead.low > 0);
for (const [name, one, other] of [
  ['a random asker against normal', randomAsker, normal],
  ['easy against normal', bot('easy'), normal],
  ['normal against itself', normal, normal],
  ['seeing the other hand, against normal', cheat(false), normal],
  ['seeing the Draw too, against normal', cheat(true), normal],
  ['seeing the other hand, against strong', cheat(false), strong],
] as const)
  figure(name, duels(one, other).text);
