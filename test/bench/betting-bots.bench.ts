// The bots against simple players, each other and the release's strong. A deal is a match of 16 hands with 128 bits,
// played twice with the seats exchanged; at four seats, two play against two. A figure is the bits that a seat gains
// in a match. A bluff is a bet or raise with one of the weakest third of hands.
//
// NIBBLE_GAME=io,single,combine  NIBBLE_RIVALS=simple,levels,release  NIBBLE_SCALE=1
import { seededRandom } from '../../src/engine/random';
import type { BettingView } from '../../src/games/betting/view';
import { bot, duel, inStep, type Player, simplePlayers } from '../games/betting/duel';
import { chosen, chosenVariants, loadBuild, scaled, VARIANTS } from './betting/builds';
import { figure, interval95, target } from './measure';

const WEAK = 1 / 3;
const DEALS = {
  io: { simple: 500, levels: 500, release: 200 },
  single: { simple: 60, levels: 60, release: 60 },
  combine: { simple: 60, levels: 60, release: 60 },
};
const TABLES = [
  { seats: 2, table: 'heads-up' },
  { seats: 4, table: 'two against two' },
];
const rivals = chosen('NIBBLE_RIVALS', ['simple', 'levels', 'release']);

const overDeals = (deals: number, lead: (deal: number) => number) =>
  interval95(
    Array.from({ length: Math.max(2, scaled(deals)) }, (_, deal) => lead(deal + 1)),
    1,
  );

for (const variant of chosenVariants()) {
  const { title, cards } = VARIANTS[variant];
  const { game, brain, options } = await loadBuild('this', variant);
  const [strong, normal, easy] = [bot(brain, 'strong'), bot(brain, 'normal'), bot(brain, 'easy')];
  console.log(`\n${title}`);

  const beats = (label: string, first: Player<BettingView>, second: typeof first, seats: number, deals: number) => {
    const { low, text } = overDeals(deals, (deal) => duel(game, deal, { ...options, seats }, first, second));
    target(label, text, low > 0);
  };

  if (rivals.includes('simple')) {
    for (const [habit, player] of Object.entries(simplePlayers(brain, cards.standing)))
      beats(`strong beats one who ${habit}`, strong, player, 2, DEALS[variant].simple);
  }

  if (rivals.includes('levels')) {
    let [bets, bluffs] = [0, 0];
    const watched: typeof strong = (view, seed) => {
      const move = strong(view, seed);
      if (move !== 'bet' && move !== 'raise') return move;
      bets++;
      if (cards.standing(view, seededRandom(seed)) < WEAK) bluffs++;
      return move;
    };
    for (const { seats, table } of TABLES) {
      beats(`strong beats normal, ${table}`, watched, normal, seats, DEALS[variant].levels);
      beats(`normal beats easy, ${table}`, normal, easy, seats, DEALS[variant].levels);
    }
    figure('bluffs among strong’s bets and raises against normal', `${((100 * bluffs) / bets).toFixed(1)}%`);
  }

  if (rivals.includes('release')) {
    const release = await loadBuild('release', variant);
    const both = inStep([game, release.game]);
    const [ours, theirs] = [strong, bot(release.brain, 'strong')].map(
      (player, build): Player<BettingView[]> =>
        (views, seed) =>
          player(views[build], seed),
    );
    for (const { seats, table } of TABLES) {
      const lead = (deal: number) => duel(both, deal, { ...options, seats }, ours, theirs);
      const { high, text } = overDeals(DEALS[variant].release, lead);
      target(`strong is at least level with the release’s, ${table}`, text, high >= 0);
    }
  }
}
