// Strong's auctions against normal's, and then the strong pair against the release's, with bidding and play.
// `NIBBLE_DEALS=100 npm run bench -- lan-match` sets the number of deals played, and NIBBLE_FIRST_DEAL where they start.
import { isDeepStrictEqual } from 'node:util';
import type { Brain } from '../../src/engine/brain';
import type { Rules } from '../../src/engine/game';
import { hashPair } from '../../src/engine/random';
import { tricksNeeded } from '../../src/games/lan/auction';
import { brain } from '../../src/games/lan/bot/brain';
import { holdingsOf } from '../../src/games/lan/bot/simulation/holdings';
import { chanceOf, likelyTricks } from '../../src/games/lan/bot/simulation/tricks';
import { contractWorth, standingOf } from '../../src/games/lan/bot/simulation/worth';
import { rules } from '../../src/games/lan/rules';
import { afterHand, NEW_RUBBER } from '../../src/games/lan/rubber';
import { leftOf, SEATS, type Side, sideOf } from '../../src/games/lan/seats';
import type { LanState } from '../../src/games/lan/state';
import { bidOut } from '../games/lan/bidding/support';
import { after } from '../support/play';
import { solved } from '../tools/lan-tricks/examples';
import { cpuTimed, figure, interval95, percentile, target } from './measure';
import { releaseCatalog } from './release-brains';

const DEALS = Number(process.env.NIBBLE_DEALS ?? 600);
/** Nothing was tuned on these. */
const FIRST_DEAL = Number(process.env.NIBBLE_FIRST_DEAL ?? 700_001);

const AUCTIONS = 300;
/** Cuts fewer corners than the counts that the estimator was fitted to. */
const JUDGE = { lead: 9, follow: 7, discard: 2, depth: 4 };

/** North and South's gain from an auction, with the solver counting the tricks. */
function solvedWorth({ hands, contract }: LanState) {
  if (!contract) return 0;
  const fromDeclarer = SEATS.map((places) => hands[leftOf(contract.declarer, places)]);
  const tricks = solved({ hands: fromDeclarer, strain: contract.strain }, JUDGE);
  return standingOf(afterHand(NEW_RUBBER, 0, contract, tricks), 0);
}

const overNormal = interval95(
  Array.from({ length: AUCTIONS }, (_, index) => {
    const dealt = rules.start({ deal: FIRST_DEAL + index });
    const [first, second] = [bidOut(dealt, 'strong', 'normal'), bidOut(dealt, 'normal', 'strong')];
    return isDeepStrictEqual(first.contract, second.contract) ? 0 : (solvedWorth(first) - solvedWorth(second)) / 2;
  }),
  0,
);
target('strong’s bidding over normal’s, in points a hand: clear of 0', overNormal.text, overNormal.low > 0);

const catalog = await releaseCatalog();
const release: { rules: Rules; brain: Brain } = {
  rules: await catalog.loadGame('lan'),
  brain: await catalog.loadBrain('lan'),
};

const times = { call: [] as number[], card: [] as number[] };

/** The first hand of a rubber. Both builds play it in step, so that each brain is given views of its own. */
function playHand(deal: number, ourSide: Side) {
  const dealt = rules.start({ deal });
  let [state, theirs] = [dealt, release.rules.start({ deal })];
  for (let index = 0; state.phase !== 'between'; index++) {
    const seat = rules.toAct(state)!;
    const how = { level: 'strong', seed: hashPair(deal, index) } as const;
    const isOurs = sideOf(seat) === ourSide;
    const { result, ms } = cpuTimed(() =>
      isOurs ? brain.advise(rules.view(state, seat), how) : release.brain.advise(release.rules.view(theirs, seat), how),
    );
    if (isOurs) times[state.phase === 'auction' ? 'call' : 'card'].push(ms);
    [state, theirs] = [after(rules, state, result.move!), after(release.rules, theirs, result.move!)];
  }
  return { dealt, end: state, ourSide };
}

type Hand = ReturnType<typeof playHand>;

const pairs = Array.from({ length: DEALS }, (_, index) => [
  playHand(FIRST_DEAL + index, 0),
  playHand(FIRST_DEAL + index, 1),
]);

/** A deal is one sample: the mean of its two hands. */
const gain = (lead: (hand: Hand) => number) =>
  interval95(
    pairs.map(([first, second]) => (lead(first) + lead(second)) / 2),
    0,
  );

function leadIn(state: LanState, side: Side) {
  const scores = rules.scores(state);
  return scores[side] - scores[1 - side];
}

function estimatedLead({ dealt, end: { contract }, ourSide }: Hand) {
  if (!contract) return 0;
  const likely = likelyTricks(holdingsOf(dealt.hands), contract.strain, contract.declarer);
  return (sideOf(contract.declarer) === ourSide ? 1 : -1) * contractWorth(NEW_RUBBER, contract)(likely);
}

const { mean, low, text } = gain(({ end, ourSide }) => leadIn(after(rules, end, 'quit'), ourSide));
target('points a hand, with 480 for a game: at least 25, and clear of 0', text, mean >= 25 && low > 0);
figure('with nothing for a game', gain(({ end, ourSide }) => leadIn(end, ourSide)).text);
figure('the auctions alone, scored as the simulation would', gain(estimatedLead).text);

const played = pairs.flat().flatMap(({ dealt, end, ourSide }) =>
  end.rubber.results.map(({ contract, tricks }) => ({
    ...{ contract, tricks, ourSide },
    likely: likelyTricks(holdingsOf(dealt.hands), contract.strain, contract.declarer),
  })),
);
const percent = (shares: readonly (number | boolean)[]) =>
  interval95(
    shares.map((share) => 100 * Number(share)),
    0,
  ).text;

for (const [name, ours] of Object.entries({ 'this build': true, 'the release': false })) {
  const declared = played.filter(({ contract, ourSide }) => (sideOf(contract.declarer) === ourSide) === ours);
  figure(`${name}: % made`, percent(declared.map(({ contract, tricks }) => tricks >= tricksNeeded(contract))));
  figure(`${name}: % doubled`, percent(declared.map(({ contract }) => contract.doubling !== 'undoubled')));
}

for (const [name, noTrump] of Object.entries({ 'no trump': true, suits: false })) {
  const hands = played.filter(({ contract }) => (contract.strain === 'n') === noTrump);
  const errors = hands.map(({ tricks, likely }) => tricks - likely.mean);
  const typical = Math.sqrt(errors.reduce((sum, error) => sum + error ** 2, 0) / errors.length);
  const surprises = hands.map(({ contract, tricks, likely }) => {
    const needed = tricksNeeded(contract);
    return Number(tricks >= needed) - chanceOf(needed, likely);
  });
  figure(`${name}: tricks over the estimate`, `${interval95(errors).text}, root mean square ${typical.toFixed(2)}`);
  figure(`${name}: % made over the estimate`, percent(surprises));
}

for (const [name, samples] of Object.entries(times)) {
  const [median, slow, worst] = [0.5, 0.95, 1].map((share) => percentile(samples, share));
  target(`a ${name} at the 95th percentile, at most 150 ms`, `${slow.toFixed(0)} ms`, slow <= 150);
  figure(`a ${name}`, `median ${median.toFixed(0)} ms, worst ${worst.toFixed(0)} ms (n = ${samples.length})`);
}
