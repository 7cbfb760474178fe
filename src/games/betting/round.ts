import { accept, type Played, refuse, type Seat } from '../../engine/game';
import { counted } from '../../engine/words';
import { type BetMove, logged, paying, type PublicState, seatsAfter, seatsIn, withBettor } from './state';

export const MOST_FULL_BETS = 4;
const BET_MOVES: readonly string[] = ['check', 'bet', 'fold', 'call', 'raise'] satisfies BetMove[];

const isBetMove = (move: string): move is BetMove => BET_MOVES.includes(move);
export const betSize = (round: number): number => (round < 2 ? 4 : 8);

const highestStake = ({ players }: PublicState): number => Math.max(...players.map(({ stake }) => stake));
const rivalsOf = ({ players }: PublicState, seat: Seat): PublicState['players'] =>
  players.filter(({ status }, other) => status === 'in' && other !== seat);

export const owedBy = (state: PublicState, seat: Seat): number => highestStake(state) - state.players[seat].stake;

function isDue(state: PublicState, seat: Seat): boolean {
  const { status, stack, acted } = state.players[seat];
  if (status !== 'in' || stack === 0) return false;
  return owedBy(state, seat) > 0 || (!acted && rivalsOf(state, seat).some((rival) => rival.stack > 0));
}

/** Why the seat may not bet or raise, if it may not. */
export function raiseFault(state: PublicState, seat: Seat): string | undefined {
  const { stack, acted } = state.players[seat];
  if (stack <= owedBy(state, seat)) return 'You have no bits to raise with: a call puts you all-in.';
  if (state.fullBets >= MOST_FULL_BETS) return 'A round allows one bet and three raises, and they have been made.';
  if (acted) return 'You have acted already, and an all-in short of a full bet does not let you raise again.';
  const canAnswer = rivalsOf(state, seat).some((rival) => rival.stake + rival.stack > highestStake(state));
  return canAnswer ? undefined : 'Nobody else has the bits to answer a raise.';
}

export function betMoves(state: PublicState, seat: Seat): BetMove[] {
  const owes = owedBy(state, seat) > 0;
  const quiet: BetMove[] = owes ? ['fold', 'call'] : ['check'];
  return raiseFault(state, seat) ? quiet : [...quiet, owes ? 'raise' : 'bet'];
}

/** Hands the turn to the next seat that is due. At the end of the round `toAct` is null, and the stakes are gathered. */
function passTurn<T extends PublicState>(state: T, from: Seat): T {
  const toAct = seatsIn(state).length > 1 ? seatsAfter(state, from).find((seat) => isDue(state, seat)) : undefined;
  if (toAct !== undefined) return { ...state, toAct };
  const players = state.players.map((player) => ({ ...player, stake: 0, acted: false }));
  return { ...state, toAct: null, players, fullBets: 0 };
}

export function startRound<T extends PublicState>(before: T): T {
  const round = before.round + 1;
  const state = passTurn({ ...before, phase: 'betting', round }, before.dealer);
  return state.toAct === null ? state : logged<T>(state, { type: 'round', round });
}

function afterBet<T extends PublicState>(before: T, seat: Seat, move: BetMove): T {
  const player = before.players[seat];
  const raises = move === 'bet' || move === 'raise';
  const price = move === 'fold' ? 0 : owedBy(before, seat) + (raises ? betSize(before.round) : 0);
  const paid = paying(player, price);
  const bits = paid.put - player.put;
  const stake = player.stake + bits;
  const reopened =
    raises && bits === price
      ? {
          ...before,
          fullBets: before.fullBets + 1,
          players: before.players.map((other) => ({ ...other, acted: false })),
        }
      : before;
  const state = withBettor(reopened, seat, { ...paid, stake, acted: true, status: move === 'fold' ? 'folded' : 'in' });
  return passTurn(logged(state, { type: 'bet', seat, round: state.round, move, bits, stake, allIn: paid.allIn }), seat);
}

function betFault(state: PublicState, seat: Seat, move: string): string {
  const owed = owedBy(state, seat);
  if (move === (owed > 0 ? 'raise' : 'bet')) return raiseFault(state, seat) ?? '';
  return owed > 0
    ? `You owe ${counted(owed, 'bit')}: ${raiseFault(state, seat) ? 'call or fold' : 'call, raise or fold'}.`
    : 'You owe nothing: check or bet.';
}

export const playBet = <T extends PublicState>(state: T, seat: Seat, move: string): Played<T> =>
  isBetMove(move) && betMoves(state, seat).includes(move)
    ? accept(afterBet(state, seat, move))
    : refuse(betFault(state, seat, move));
