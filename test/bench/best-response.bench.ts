// A best response to the bot, heads-up on first hands with 128 bits each, known only through `advise`.
// A table is one deal's cards for the bot, with the stream. At each table of one sample, every public line is walked
// and the bot is asked once at each of its turns. The response is worked back from those counts, for each kind of hand
// and each line, and then played on other tables, each crossed with many hands from the cards that are left.
// The scored figure is what a real strategy takes, so a perfect one takes at least that. It does not use its cards to
// rule out the bot's, and sees saves only as nothing, little or much. The fitted figure is flattered by the sample's
// luck: a wide gap between the two calls for more tables.
//
// NIBBLE_GAME=io,single,combine  NIBBLE_BUILD=this,release  NIBBLE_LEVEL=strong  NIBBLE_SCALE=1  NIBBLE_SEED=1
import { LEVELS } from '../../src/engine/brain';
import { bestResponse, type Plan } from './betting/best-response';
import {
  type BuildName,
  chosen,
  chosenBuilds,
  chosenVariants,
  loadBuild,
  positive,
  scaled,
  type VariantName,
  VARIANTS,
} from './betting/builds';
import type { Tally } from './betting/score';
import { cpuTimed, figure, interval95, target } from './measure';

const THIS_HEX: Plan = { fit: 400, score: 600, hands: 12, draws: [0, 1, 2, 3, 4, 5] };
const RELEASE_HEX: Plan = { fit: 60, score: 90, hands: 12, draws: [0, 2, 3] };
const PLANS: Record<BuildName, Record<VariantName, Plan>> = {
  this: {
    io: { fit: 15_000, score: 18_000, hands: 100, draws: [0, 1, 2, 3, 4, 5, 6, 7] },
    single: THIS_HEX,
    combine: THIS_HEX,
  },
  release: { io: { fit: 200, score: 600, hands: 100, draws: [0, 1, 3, 5] }, single: RELEASE_HEX, combine: RELEASE_HEX },
};
const SEATS = ['first', 'second'];
const LINES_SHOWN = 8;

const percent = (share: number) => `${(100 * share).toFixed(1)}%`;
const isCardPlay = (label = '') => /draws|saves/.test(label);

function printLines(tallies: readonly Tally[]) {
  const hands = tallies[0].hands + tallies[1].hands;
  const lines = tallies.flatMap((root, seat) =>
    [...root.lines()].map((line) => ({ ...line, name: `${SEATS[seat]}: ${line.labels.join(', ')}` })),
  );
  function printBest(title: string, rows: readonly { gain: number; text: string }[]) {
    console.log(`       ${title}`);
    for (const { gain, text } of rows.toSorted((a, b) => b.gain - a.gain).slice(0, LINES_SHOWN))
      if (gain > 0) console.log(`${gain.toFixed(3).padStart(14)}  ${text}`);
  }
  printBest(
    'where it wins most, in bits a hand, good cards included:',
    lines
      .filter(({ labels }) => isCardPlay(labels.at(-1)) && isCardPlay(labels.at(-2)))
      .map(({ name, tally }) => ({
        gain: tally.bits / hands,
        text: `${name} (${percent(tally.hands / hands)} of hands)`,
      })),
  );
  printBest(
    'where the bot folds too often, by what its bets there would gain with no cards at all:',
    lines.flatMap(({ name, tally: { bluff, next, hands: bets } }) => {
      if (!bluff) return [];
      const folds = next.get('bot fold')?.hands ?? 0;
      const even = bluff.loses / (bluff.wins + bluff.loses);
      const text = `${name} (folds ${percent(folds / bets)}; a bluff needs ${percent(even)})`;
      return [{ gain: (folds * bluff.wins - (bets - folds) * bluff.loses) / hands, text }];
    }),
  );
}

for (const variant of chosenVariants()) {
  for (const build of chosenBuilds()) {
    for (const level of chosen('NIBBLE_LEVEL', LEVELS, ['strong'])) {
      const usual = PLANS[build][variant];
      const plan = { ...usual, fit: scaled(usual.fit), score: scaled(usual.score) };
      console.log(`\n${VARIANTS[variant].title}, ${build === 'this' ? 'this build' : 'the release'}, ${level}`);
      const opponent = { ...(await loadBuild(build, variant)), level };
      const { cards } = VARIANTS[variant];
      const { result: seats, ms } = cpuTimed(() => bestResponse(opponent, cards, plan, positive('NIBBLE_SEED', 1)));
      const { mean, text } = interval95(seats[0].batches.map((bits, at) => (bits + seats[1].batches[at]) / 2));
      const label = 'bits a hand that a best response takes';
      if (variant !== 'io' || level !== 'strong') figure(label, text);
      else if (build === 'this') target(`${label}, at most 0.15`, text, mean <= 0.15);
      else target(`${label}, at least 3`, text, mean >= 3);
      for (const [seat, { batches }] of seats.entries()) figure(`acting ${SEATS[seat]}`, interval95(batches).text);
      figure('as fitted', ((seats[0].fitted + seats[1].fitted) / 2).toFixed(2));
      figure('tables a seat', `${plan.fit} fitted and ${plan.score} scored, in ${Math.round(ms / 1000)} s`);
      printLines(seats.map(({ tally }) => tally));
    }
  }
}
