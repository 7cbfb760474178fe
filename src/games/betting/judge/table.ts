// The betting rules again, on a `Spot` that is changed in place: the game's own are far too slow to train or judge on.
import type { Chair, Spot, Stage } from '../bot/spot';
import { FOLD, RAISE, SHOW } from '../bot/strategy';
import { ANTE } from '../state';

export interface Table extends Spot {
  /** The stages still to come. */
  later: readonly Stage[];
  fullBets: number;
  highestStake: number;
  isOver: boolean;
  /** The hand so far, as the heads-up table spells it. */
  line: string;
}

const copyChair = ({ isIn, stack, put, stake, acted, drew, shown, first, second }: Chair): Chair => ({
  isIn,
  stack,
  put,
  stake,
  acted,
  drew,
  shown,
  first: { raises: first.raises, checked: first.checked },
  second: { raises: second.raises, checked: second.checked },
});

export const copyTable = (table: Table): Table => ({ ...table, chairs: table.chairs.map(copyChair) });

export const isBetting = ({ stage }: Spot): boolean => stage === 'first' || stage === 'second';

function offerBet(table: Table, place: number): boolean {
  const { chairs, highestStake } = table;
  const { isIn, stack, stake, acted } = chairs[place];
  const owed = highestStake - stake;
  if (!isIn || stack === 0 || (owed === 0 && acted)) return false;
  let [someHasBits, someCanAnswer] = [false, false];
  for (let other = 0; other < chairs.length; other++) {
    if (other === place || !chairs[other].isIn) continue;
    someHasBits ||= chairs[other].stack > 0;
    someCanAnswer ||= chairs[other].stake + chairs[other].stack > highestStake;
  }
  table.toCall = Math.min(owed, stack);
  table.canRaise = stack > owed && table.fullBets < 4 && !acted && someCanAnswer;
  return owed > 0 || someHasBits;
}

/** Finds who is next to act, in this stage or a later one. */
export function passTurn(table: Table): void {
  const { chairs, actor } = table;
  const betting = isBetting(table);
  for (let next = actor + 1; next < (betting ? actor + 1 + chairs.length : chairs.length); next++) {
    table.actor = next % chairs.length;
    if (betting ? offerBet(table, table.actor) : chairs[next].isIn) return;
  }
  table.isOver = table.later.length === 0;
  if (table.isOver) return;
  for (const chair of chairs) {
    chair.stake = 0;
    chair.acted = false;
  }
  table.stage = table.later[0];
  table.later = table.later.slice(1);
  table.fullBets = table.highestStake = table.toCall = 0;
  table.canRaise = false;
  table.actor = -1;
  passTurn(table);
}

/** The antes are paid. `stacks` goes from the dealer's left. */
export function openTable(stacks: readonly number[], [stage, ...later]: readonly Stage[]): Table {
  const chairs = stacks.map((stack) => {
    const put = Math.min(ANTE, stack);
    const none = { raises: 0, checked: false };
    const chair = { isIn: true, stack: stack - put, put, stake: 0, acted: false, drew: -1, shown: 0 };
    return copyChair({ ...chair, first: none, second: none });
  });
  const spot = { stage, chairs, actor: -1, aggressor: -1, firstBets: 0, secondBets: 0, toCall: 0, canRaise: false };
  const table = { ...spot, later, fullBets: 0, highestStake: 0, isOver: false, line: '' };
  passTurn(table);
  return table;
}

export function playBet(table: Table, choice: number): void {
  const { chairs, actor, stage } = table;
  const chair = chairs[actor];
  const conduct = stage === 'first' ? chair.first : chair.second;
  const price =
    choice === FOLD ? 0 : table.highestStake - chair.stake + (choice !== RAISE ? 0 : stage === 'first' ? 4 : 8);
  const bits = Math.min(price, chair.stack);
  chair.stack -= bits;
  chair.put += bits;
  chair.stake += bits;
  if (choice === RAISE) {
    conduct.raises++;
    if (stage === 'first') table.firstBets++;
    else table.secondBets++;
    table.aggressor = actor;
    table.highestStake = chair.stake;
    if (bits === price) {
      table.fullBets++;
      for (const other of chairs) other.acted = false;
    }
  } else if (choice === FOLD) chair.isIn = false;
  else if (price === 0) conduct.checked = true;
  chair.acted = true;
  table.line += choice === RAISE ? 'r' : 'c';
  if (choice === FOLD && chairs.filter(({ isIn }) => isIn).length === 1) table.isOver = true;
  else passTurn(table);
}

/** A choice of the strategy's. A save comes with what the chair has `shown` after it. */
export interface Step {
  readonly choice: number;
  readonly shown?: number;
}

export function playStep(table: Table, choice: number, shown = 0): void {
  const chair = table.chairs[table.actor];
  if (isBetting(table)) playBet(table, choice);
  else if (table.stage === 'save' && choice === SHOW) chair.shown = shown;
  else {
    if (table.stage === 'dump') table.line += chair.drew = choice;
    passTurn(table);
  }
}

/** What a seat gains in a hand that is over, or that it has left. Odd bits are shared. */
export function gainOf({ chairs }: Table, place: number, scoreOf: (place: number) => number): number {
  const own = chairs[place];
  let gain = -own.put;
  if (!own.isIn) return gain;
  const scores = chairs.map(({ isIn }, other) => (isIn ? scoreOf(other) : -1));
  for (let floor = 0; floor < own.put;) {
    let ceiling = own.put;
    for (const { isIn, put } of chairs) if (isIn && put > floor) ceiling = Math.min(ceiling, put);
    let [pot, sharers, isBeaten] = [0, 0, false];
    for (let other = 0; other < chairs.length; other++) {
      const { put } = chairs[other];
      pot += Math.min(put, ceiling) - Math.min(put, floor);
      if (put < ceiling) continue;
      if (scores[other] === scores[place]) sharers++;
      isBeaten ||= scores[other] > scores[place];
    }
    if (!isBeaten) gain += pot / sharers;
    floor = ceiling;
  }
  return gain;
}
