import type { Seat } from '../../../../engine/game';
import { capitalised } from '../../../../engine/words';
import { bidName, type Contract, contractName } from '../../auction';
import { sideOf } from '../../seats';
import type { Outcome } from './simulate';

/** The contract that a call most often leads to. */
export interface Finding {
  readonly contract: Contract;
  /** The share of deals on which the auction ends there. */
  readonly reached: number;
  /** The chance that it is made on those. */
  readonly makes: number;
}

/** Undefined if every deal is passed out. */
export function findingFrom(outcomes: readonly Outcome[]): Finding | undefined {
  const findings = new Map<string, Finding>();
  for (const { contract, makes } of outcomes) {
    if (!contract) continue;
    const key = `${sideOf(contract.declarer)} ${contractName(contract)}`;
    const sum = findings.get(key) ?? { reached: 0, makes: 0 };
    findings.set(key, { contract, reached: sum.reached + 1, makes: sum.makes + makes });
  }
  const most = [...findings.values()].sort((a, b) => b.reached - a.reached).at(0);
  return most && { contract: most.contract, reached: most.reached / outcomes.length, makes: most.makes / most.reached };
}

/** Whether the seat's side declares, and will most likely go down. */
export const isOursToLose = ({ contract, makes }: Finding, seat: Seat): boolean =>
  sideOf(contract.declarer) === sideOf(seat) && makes < 1 / 3;

export function oftenWords(chance: number): string {
  const times = Math.round(10 * chance);
  if (times === 0) return 'hardly ever makes';
  if (times === 10) return 'nearly always makes';
  return `makes about ${times === 1 ? 'once' : `${times} times`} in 10`;
}

/** "Our 4 No Trump makes about 6 times in 10." */
export function describeFinding({ contract, reached, makes }: Finding, seat: Seat): string {
  const whose = sideOf(contract.declarer) === sideOf(seat) ? 'our' : 'their';
  if (reached === 1) return `${capitalised(whose)} ${bidName(contract)} ${oftenWords(makes)}.`;
  return `The likeliest contract is then ${whose} ${contractName(contract)}, which ${oftenWords(makes)}.`;
}
