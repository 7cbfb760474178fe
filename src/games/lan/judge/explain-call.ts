// What is wrong with the call in the system, if anything, and where the two calls part on imagined deals.
import { SUITS } from '../../../cards/hexadec';
import type { Comparison } from '../../../engine/judge';
import { mean, sum } from '../../../engine/sum';
import { capitalised, percent, whose } from '../../../engine/words';
import { type Call, callName, type Contract, contractName, tricksNeeded } from '../auction';
import { chooseCall } from '../bot/bidding/choose';
import { profileOf } from '../bot/bidding/profile';
import type { Situation } from '../bot/bidding/situation';
import { meaningsIn } from '../bot/bidding/system';
import { worthOf } from '../bot/bidding/valuation';
import { oftenWords } from '../bot/simulation/finding';
import type { Outcome } from '../bot/simulation/simulate';
import { suitName, vocabulary } from '../names';
import { bidReward } from '../scoring';
import { sideOf } from '../seats';
import type { LanView } from '../state';
import { simulationOf } from './calls';

const DEALS = 240;
/** What holds on this share of deals is said without a hedge. */
const AS_A_RULE = 0.85;

const DOINGS: Readonly<Partial<Record<Call, string>>> = { pass: 'passing', double: 'doubling', redouble: 'redoubling' };
const doing = (call: Call): string => DOINGS[call] ?? callName(call);

function faultOf({ hand }: LanView, situation: Situation, call: Call): string | undefined {
  if (chooseCall(hand, situation, 'strong').meaning.call === call) return undefined;
  if (call === 'pass') return situation.forced ? 'partner’s call was forcing' : undefined;
  const meaning = meaningsIn(situation)
    .flat()
    .find((each) => each.call === call);
  // Over their game a bid may be a sacrifice, which promises nothing.
  if (!meaning || call === 'double' || (situation.atGame && !situation.ours)) return undefined;
  const { points, count = 'length', lengths = {} } = meaning;
  const profile = profileOf(hand);
  const worth = worthOf(profile, count, situation);
  const short = SUITS.find((suit) => profile.lengths[suit] < (lengths[suit]?.min ?? 0));
  const shows = (promise: string, held: number): string =>
    `${doing(call)} promises ${promise}, and the hand has ${held}`;
  if (points && worth < points.min - 1) return shows(`${points.min} points`, worth);
  return short && shows(`${lengths[short]?.min} ${suitName(short)}`, profile.lengths[short]);
}

/** Groups of like items, the weightiest first. */
function grouped<Item>(
  items: readonly Item[],
  key: (item: Item) => string,
  weight: (item: Item) => number = () => 1,
): Item[][] {
  const keys = items.map(key);
  return [...new Set(keys)]
    .map((each) => items.filter((_, index) => keys[index] === each))
    .sort((a, b) => sum(b.map(weight)) - sum(a.map(weight)));
}

export function explainCall(view: LanView, { played, better, seed, names }: Comparison): string {
  const simulation = simulationOf(view, seed);
  const isOurs = ({ declarer }: Contract): boolean => sideOf(declarer) === sideOf(view.seat);
  const owner = (contract: Contract): string => (isOurs(contract) ? whose(names[view.seat]) : 'their');

  function kindOf({ contract }: Outcome): string {
    if (!contract) return '';
    const reward = bidReward(contract, view.rubber.partScores[sideOf(contract.declarer)]);
    const kind = reward === 'partScore' ? 'part score' : reward === 'game' ? reward : vocabulary()[reward];
    const doubling = contract.doubling === 'undoubled' ? '' : `${contract.doubling} `;
    return `a ${doubling}${kind} for ${isOurs(contract) ? `${owner(contract)} side` : 'them'}`;
  }

  /** `ends` are of one kind. */
  function course(call: Call, ends: readonly Outcome[], hedge: string, subject: string): string {
    const [likeliest] = grouped(ends, ({ contract }) => (contract ? contractName(contract) : ''));
    const { contract } = likeliest[0];
    if (!contract) return `${subject} ${hedge}leads to a new deal`;
    const down = mean(ends.map((end) => tricksNeeded(end.contract ?? contract) - Math.max(0, end.tricks)));
    const fate = down > 1.5 ? `goes about ${Math.round(down)} down` : oftenWords(mean(ends.map(({ makes }) => makes)));
    const [name, kind] = [contractName(contract), kindOf(ends[0])];
    if (likeliest.length < AS_A_RULE * ends.length) return `${subject} ${hedge}leads to ${kind}, which ${fate}`;
    const aside = kind.startsWith('a game') && down < 1 ? ', a game' : '';
    if (name === doing(call) && !hedge) return `${subject}${aside && `${aside},`} ${fate}`;
    return `${subject} ${hedge}ends in ${owner(contract)} ${name}${aside}, which ${fate}`;
  }

  const [bad, good] = [played, better].map((call) => simulation.outcomes(call, DEALS));
  const usual = [bad, good].map((ends) => grouped(ends, kindOf)[0]);
  // Where both calls mostly come to the same, the deals on which they part tell more.
  const pairs = bad.map((end, deal) => [end, good[deal]]);
  const [parting] = grouped(
    pairs,
    (pair) => pair.map(kindOf).join(),
    ([one, other]) => other.points - one.points,
  );
  const isRare = kindOf(usual[0][0]) === kindOf(usual[1][0]) && kindOf(parting[0][0]) !== kindOf(parting[0][1]);
  const fault = faultOf(view, simulation.reading.situation, played);
  const [lost, gained] = [played, better].map((call, at) => {
    const ends = isRare ? parting.map((pair) => pair[at]) : usual[at];
    const hedge = isRare || ends.length >= AS_A_RULE * DEALS ? '' : 'most often ';
    return course(call, ends, hedge, fault && call === played && call !== 'pass' ? 'it' : doing(call));
  });
  const when = isRare ? `on ${percent(parting.length / DEALS)} of the likely deals, ` : '';
  return capitalised(`${fault ? `${fault}: ` : ''}${when}${lost}, while ${gained}.`);
}
