// The bidding's targets, with the levels side by side, and three faults counted beside the release. Every deal is the
// first of a rubber, so no side is vulnerable or has a part score. lan-match measures the points and the time of a call.
import { type Level, LEVELS } from '../../src/engine/brain';
import { type Call, type Contract, isAuctionOver, tricksNeeded } from '../../src/games/lan/auction';
import { rules } from '../../src/games/lan/rules';
import { bidReward, SLAM_LEVEL } from '../../src/games/lan/scoring';
import { sideOf } from '../../src/games/lan/seats';
import type { LanState } from '../../src/games/lan/state';
import { tricksWon } from '../../src/games/lan/tricks';
import { type Fault, FAULTS, faultsIn } from '../games/lan/bidding/faults';
import { bidOut, dealWith, playOut } from '../games/lan/bidding/support';
import { after } from '../support/play';
import { figure, interval95, target } from './measure';
import { releaseCatalog } from './release-brains';

const HANDS = 500;
const PICKED_DEALS = 100;
const FIRST_DEAL = 100_001;

const catalog = await releaseCatalog();
const release = { rules: await catalog.loadGame('lan'), brain: await catalog.loadBrain('lan') };

const deals = (count: number, first = FIRST_DEAL) => Array.from({ length: count }, (_, index) => first + index);
const share = (outcomes: readonly boolean[]) =>
  interval95(
    outcomes.map((outcome) => (outcome ? 100 : 0)),
    1,
  );

const surplus = ({ contract, tricks }: LanState) =>
  tricksWon(tricks)[sideOf(contract!.declarer)] - tricksNeeded(contract!);

/** The targets are for strong bots. The other levels are measured beside them. */
function report(
  level: Level,
  label: string,
  goal: string,
  outcomes: readonly boolean[],
  meets: (mean: number) => boolean,
) {
  const { text, mean } = share(outcomes);
  if (level === 'strong') target(`${level}: ${label}, ${goal}`, text, meets(mean));
  else figure(`${level}: ${label}`, text);
}

function contracts(level: Level, auctions: readonly LanState[]) {
  const surpluses = auctions.filter(({ contract }) => contract).map((state) => surplus(playOut(state)));
  report(
    level,
    '% passed out',
    'at most 8',
    auctions.map(({ contract }) => !contract),
    (mean) => mean <= 8,
  );
  report(
    level,
    '% made with normal card play',
    'at least 60',
    surpluses.map((tricks) => tricks >= 0),
    (mean) => mean >= 60,
  );
  report(
    level,
    '% five or more down',
    'at most 3',
    surpluses.map((tricks) => tricks <= -5),
    (mean) => mean <= 3,
  );
}

function pickedDeals(level: Level) {
  const reach = (least: number, isEnough: (contract: Contract) => boolean) =>
    deals(PICKED_DEALS).map((deal) => {
      const { contract } = bidOut(dealWith(least, deal), level);
      return contract !== null && sideOf(contract.declarer) === 0 && isEnough(contract);
    });
  const games = reach(38, (contract) => bidReward(contract) !== 'partScore');
  const slams = reach(48, (contract) => contract.level >= SLAM_LEVEL);
  report(level, '% games bid with 38 points or just over', 'at least 70', games, (mean) => mean >= 70);
  report(level, '% slams bid with 48 points or just over', 'at least 50', slams, (mean) => mean >= 50);
}

/** The deal as four of the release's strong bots bid it. */
function releaseAuction(deal: number): LanState {
  const calls: Call[] = [];
  let state = release.rules.start({ deal });
  while (!isAuctionOver(calls)) {
    const view = release.rules.view(state, release.rules.toAct(state)!);
    const call = release.brain.advise(view, { level: 'strong', seed: calls.length }).move as Call;
    calls.push(call);
    state = after(release.rules, state, call);
  }
  return after(rules, rules.start({ deal }), ...calls);
}

function countOf(fault: Fault, auctions: readonly LanState[]) {
  const chances = auctions.flatMap((state) => faultsIn(state.hands, state)[fault] ?? []);
  const count = chances.filter(Boolean).length;
  return { count, text: `${count} of ${chances.length}` };
}

const released = deals(HANDS, 1).map(releaseAuction);

function faults(level: Level, auctions: readonly LanState[]) {
  for (const fault of Object.keys(FAULTS) as Fault[]) {
    const [ours, theirs] = [countOf(fault, auctions), countOf(fault, released)];
    const label = `${level}: ${FAULTS[fault]}`;
    if (level !== 'strong') figure(label, ours.text);
    else target(`${label}, at most half the release's ${theirs.text}`, ours.text, ours.count <= theirs.count / 2);
  }
}

for (const level of LEVELS.toReversed()) {
  const auctions = deals(HANDS, 1).map((deal) => bidOut(rules.start({ deal }), level));
  faults(level, auctions);
  contracts(level, auctions);
  pickedDeals(level);
}
