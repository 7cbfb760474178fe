// Plays the rest of a hand out, with the strong bot's strategy in every seat.
import type { Move } from '../../../engine/game';
import type { Random } from '../../../engine/random';
import { chairSeats } from '../bot/spot';
import { drawFrom, FOLD, RAISE, STAY } from '../bot/strategy';
import type { AnyEvent, BettingEvent } from '../state';
import type { BettingView } from '../view';
import type { Cards, Dealer } from './dealer';
import { type Deed, rangeOf } from './ranges';
import { copyTable, gainOf, isBetting, openTable, playStep, type Step, type Table } from './table';

/** The deals of a batch share some of the rivals' hands. Batches share nothing. */
const BATCH = 24;
/** A seat's decisions in a hand, each of which has its own random number. */
const TURNS = 16;

export const choiceOf = (move: Move): number => (move === 'fold' ? FOLD : /^(bet|raise)/.test(move) ? RAISE : STAY);

/** How a hand ended for the seat. */
export interface Ending {
  readonly gain: number;
  /** Its share of the showdown, if it came to one. */
  readonly share?: number;
  readonly allFolded: boolean;
}

export interface Trials {
  /** For each move, its endings on the same new deals. If `passive`, nobody bets or folds after the move. */
  batch(moves: readonly Move[], passive?: boolean): Ending[][];
  /** So far, in the units of `Dealer.costs`. */
  work(): number;
}

function stepsOf(event: AnyEvent, dealer: Dealer): Step[] {
  const shared = event as BettingEvent;
  if (shared.type === 'bet') return [{ choice: choiceOf(shared.move) }];
  return shared.type === 'dump' ? [{ choice: shared.count }] : (dealer.stepsOf?.(event) ?? []);
}

function turnOf({ stage, chairs, actor, firstBets, secondBets }: Table): number {
  if (stage === 'first') return 3 + firstBets;
  if (stage === 'second') return 9 + secondBets;
  return stage === 'dump' ? 0 : chairs[actor].shown > 0 ? 2 : 1;
}

function endingOf(table: Table, own: number, hands: readonly Cards[]): Ending {
  const { chairs } = table;
  const scores = chairs.map((chair, place) => (chair.isIn && chairs[own].isIn ? hands[place].score(chair) : -1));
  const gain = gainOf(table, own, (place) => scores[place]);
  const left = scores.filter((score) => score >= 0);
  if (left.length < 2) return { gain, allFolded: left.length === 1 };
  const best = Math.max(...left);
  return { gain, allFolded: false, share: scores[own] < best ? 0 : 1 / left.filter((score) => score === best).length };
}

export function trialsOf(view: BettingView, dealer: Dealer, random: Random): Trials {
  const seats = chairSeats(view);
  const own = seats.indexOf(view.seat);
  const stacks = seats.map((seat) => view.players[seat].stack + view.players[seat].put);
  const now = openTable(stacks, dealer.stages);
  const deeds = seats.map((): Deed[] => []);
  for (const step of view.log.flatMap((event) => stepsOf(event, dealer))) {
    // The latest come first, since they rule out the most hands.
    deeds[now.actor].unshift({ ...step, table: copyTable(now) });
    playStep(now, step.choice, step.shown);
  }

  let work = 0;
  const ranges = seats.map((seat, place) => {
    const imagine = (): Cards => {
      work += dealer.costs[0] + Math.min(2, deeds[place].length);
      return dealer.imagine(seat);
    };
    return place !== own && now.chairs[place].isIn
      ? rangeOf(deeds[place], imagine, dealer.looseness, random)
      : () => [];
  });
  const luck = new Float64Array(TURNS * (seats.length + 1));

  function playOut({ choice, shown }: Step, hands: readonly Cards[], passive?: boolean): Ending {
    const table = copyTable(now);
    playStep(table, choice, shown);
    for (; !table.isOver && table.chairs[own].isIn; work++) {
      const { actor, stage } = table;
      const chance = luck[TURNS * actor + turnOf(table)];
      const next = passive && isBetting(table) ? STAY : drawFrom(hands[actor].mixAt(table), () => chance);
      playStep(table, next, stage === 'save' ? hands[actor].nextShow?.(table.chairs[actor]) : 0);
    }
    return endingOf(table, own, hands);
  }

  return {
    work: () => work,
    batch(moves, passive) {
      const options = moves.map(dealer.optionOf);
      const rivals = ranges.map((range) => range(BATCH));
      const endings = moves.map((): Ending[] => []);
      for (let deal = 0; deal < BATCH; deal++) {
        dealer.turn();
        work += dealer.costs[1] + dealer.costs[0] * moves.length;
        for (let turn = 0; turn < luck.length; turn++) luck[turn] = random();
        const hands = rivals.map((range) => range[deal]);
        options.forEach((option, index) => {
          hands[own] = option.cards();
          endings[index].push(playOut(option, hands, passive));
        });
      }
      return endings;
    },
  };
}
