import type { Random } from '../../../../engine/random';
import { remembered } from '../../../../engine/remembered';
import { bidOf, type Call, type Contract, standingContract, tricksNeeded } from '../../auction';
import type { Strain } from '../../cards';
import { partnerOf, sideOf } from '../../seats';
import type { LanView } from '../../state';
import { readAuction, readCall, type Reading, stakesOf } from '../bidding/reading';
import { bidToEnd, type Branch, branchAfter, branchOf } from './continuations';
import { dealsFor, type Hands } from './deals';
import { type Holdings, holdingsOf } from './holdings';
import { chanceOf, likelyTricks } from './tricks';
import { contractWorth } from './worth';

/** What comes of a call on one imagined deal. */
export interface Outcome {
  /** What the caller's side expects to gain in the rubber. */
  readonly points: number;
  /** Undefined if the hand is passed out. */
  readonly contract?: Contract;
  /** The chance that the contract is made. */
  readonly makes: number;
  /** Declarer's, on average. */
  readonly tricks: number;
}

/** One turn to call, tried on imagined deals. They are dealt as they are needed, and are the same for every call. */
export interface Simulation {
  readonly reading: Reading;
  /** On the first so many deals. */
  outcomes(call: Call, deals: number): readonly Outcome[];
  /** The mean tricks of the caller's side as declarers, on the first so many deals. */
  tricksIn(strain: Strain, deals: number): number;
  /** The chance that the contract is made, on the first so many deals. */
  chanceOf(contract: Contract, deals: number): number;
}

/**
 * Defenders who use their judgement double more than the system does. This is the chance that they find a double that
 * it misses, when declarer is likely to fall so many tricks short.
 */
const chanceOfDouble = (short: number): number => 0.6 * Math.max(0, Math.min(1, (short - 0.3) / 2.2));

/** Scores a finished auction on any deal, for the view's seat. */
function scorer(view: LanView, end: Branch): (holdings: Holdings) => Outcome {
  const contract = standingContract(end);
  if (!contract) return () => ({ points: 0, makes: 0, tricks: 0 });
  const ours = sideOf(contract.declarer) === sideOf(view.seat);
  const later = end.calls.slice(view.calls.length + 1);
  const mayBeDoubled = contract.doubling === 'undoubled' && (ours ? later.length > 0 : later.some(bidOf));
  const plain = contractWorth(view.rubber, contract);
  const doubled = contractWorth(view.rubber, { ...contract, doubling: 'doubled' });
  return (holdings) => {
    const likely = likelyTricks(holdings, contract.strain, contract.declarer);
    const risk = mayBeDoubled ? chanceOfDouble(tricksNeeded(contract) - likely.mean) : 0;
    const worth = (1 - risk) * plain(likely) + (risk > 0 ? risk * doubled(likely) : 0);
    const makes = chanceOf(tricksNeeded(contract), likely);
    return { points: ours ? worth : -worth, contract, makes, tricks: likely.mean };
  };
}

/** For the view's seat, whose turn to call it must be. `deal` is given the readings that `dealsFor` needs. */
export function simulationOn(
  view: LanView,
  deal: (readings: readonly Reading[]) => Iterator<Hands, never>,
): Simulation {
  const readings = [readAuction({ dealer: view.dealer, calls: [] }, stakesOf(view))];
  view.calls.forEach((call, index) => readings.push(readCall(readings[index], call)));
  const reading = readings[view.calls.length];
  const root = branchOf(reading);
  const dealer = deal(readings);
  const dealt: { hands: Hands; holdings: Holdings }[] = [];
  const scorerOf = remembered((end: Branch) => scorer(view, end));
  const outcomesOf = remembered<Branch, Outcome[]>(() => []);

  function first(deals: number): typeof dealt {
    while (dealt.length < deals) {
      const hands = dealer.next().value;
      dealt.push({ hands, holdings: holdingsOf(hands) });
    }
    return dealt.slice(0, deals);
  }

  const meanOver = (deals: number, figure: (holdings: Holdings, index: number) => number): number =>
    first(deals).reduce((sum, { holdings }, index) => sum + figure(holdings, index), 0) / deals;

  return {
    reading,
    outcomes(call, deals) {
      const branch = branchAfter(root, call);
      const known = outcomesOf(branch);
      for (const { hands, holdings } of first(deals).slice(known.length))
        known.push(scorerOf(bidToEnd(branch, hands))(holdings));
      return known.slice(0, deals);
    },
    tricksIn(strain, deals) {
      const declarer = (index: number): number => (index % 2 === 0 ? view.seat : partnerOf(view.seat));
      return meanOver(deals, (holdings, index) => likelyTricks(holdings, strain, declarer(index)).mean);
    },
    chanceOf: (contract, deals) =>
      meanOver(deals, (holdings) =>
        chanceOf(tricksNeeded(contract), likelyTricks(holdings, contract.strain, contract.declarer)),
      ),
  };
}

export const startSimulation = (view: LanView, random: Random): Simulation =>
  simulationOn(view, (readings) => dealsFor(view, readings, random));
