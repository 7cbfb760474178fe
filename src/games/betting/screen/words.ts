import { sum } from '../../../engine/sum';
import type { Seat } from '../../../engine/game';
import { capitalised, counted, type Names } from '../../../engine/words';
import { amountOf, type OwnVerbs } from '../narrate';
import { takenBy } from '../pots';
import { type AnyEvent, isBet } from '../state';
import type { BettingView } from '../view';

/** A game's own words, where it has any. */
export interface Words {
  readonly ownVerbs: OwnVerbs;
  readonly dealer: string;
  readonly deck: string;
  readonly hand: string;
}

/** What a seat shows. */
export interface SeatFacts {
  readonly name: string;
  readonly stack: number;
  /** Its bet in this round, which lies in front of it. */
  readonly stake: number;
  readonly allIn: boolean;
  /** Out of this hand, or of the running for this pot. */
  readonly away: boolean;
  /** What it has taken from the pots so far. */
  readonly paid: number;
  /** How much of that was won, and did not merely come back. */
  readonly won: number;
  readonly dealer?: string;
  readonly drew?: string;
  /** Its last action, or in a showdown what its hand comes to. */
  readonly act?: string;
  /** `act` in plainer words. */
  readonly plain?: string;
  /** Whether `act` asks the others for bits. */
  readonly pressing?: boolean;
  /** Whether `act` is its dump, and so says what `drew` does. */
  readonly hasJustDumped?: boolean;
}

type Act = Pick<SeatFacts, 'act' | 'plain' | 'pressing' | 'hasJustDumped'>;

/** "bet 4", or in a game's own words "RISC · bet 4". */
function inBothWords(verb: keyof OwnVerbs, amount: string, { ownVerbs }: Words): Act {
  const [own, plain] = [ownVerbs[verb], `${verb}${amount}`];
  return own ? { act: `${own} · ${plain}`, plain } : { act: plain };
}

const isActBy = (seat: Seat, event: AnyEvent): boolean =>
  ['bet', 'dump', 'save'].includes(event.type) && 'seat' in event && event.seat === seat;

function actOf(view: BettingView, seat: Seat, words: Words): Act {
  const { status, put, drew } = view.players[seat];
  if (status === 'broke') return { act: 'out of bits' };
  if (status === 'sat') return { act: 'sits out' };
  if (status === 'folded') return inBothWords('fold', '', words);
  if (status === 'in' && view.phase === 'ante') return inBothWords('ante', ` ${put}`, words);
  const last = view.log.findLast((event) => isActBy(seat, event));
  if (!last || view.result) return {};
  if (last.type === 'dump') return { act: drew ? `dumped ${drew}` : 'kept all', hasJustDumped: true };
  if (!isBet(last) || last.round !== view.round) return {};
  const pressing = view.phase === 'betting' && (last.move === 'bet' || last.move === 'raise');
  return { ...inBothWords(last.move, amountOf(last), words), pressing };
}

/** By seat. While a showdown plays out, only the first `potsPaid` pots have reached their winners. */
export function seatFacts(view: BettingView, names: Names, words: Words, potsPaid?: number): SeatFacts[] {
  const pots = view.result?.pots.slice(0, potsPaid) ?? [];
  const contested = pots.filter(({ returned }) => !returned);
  return view.players.map(({ status, stack, stake, allIn, drew }, seat) => {
    const [paid, won] = [takenBy(pots, seat), takenBy(contested, seat)];
    return {
      ...{ name: names[seat].text, paid, won, ...actOf(view, seat, words) },
      stack: stack - (view.result?.payout[seat] ?? 0) + paid,
      stake: view.result ? 0 : stake,
      allIn: allIn && status === 'in' && !view.result,
      away: status !== 'in' && status !== 'waiting',
      dealer: seat === view.dealer ? words.dealer : undefined,
      drew: drew === null ? undefined : `drew ${drew}`,
    };
  });
}

export const seatNote = ({ stack, stake, allIn, dealer, drew, act, hasJustDumped, paid, won }: SeatFacts): string =>
  [
    allIn ? 'all-in' : counted(stack, 'bit'),
    dealer,
    !hasJustDumped && drew,
    act,
    stake > 0 && `${counted(stake, 'bit')} in front`,
    won > 0 && `wins ${won}`,
    paid > won && `takes back ${paid - won}`,
  ]
    .filter(Boolean)
    .join(', ');

/** Of a share that is exact: only none is 0%, and only all is 100%. */
export function exactPercent(share: number): string {
  const whole = Math.round(100 * share);
  if (whole === 0 && share > 0) return '<1%';
  return `${share < 1 ? Math.min(99, whole) : whole}%`;
}

export const handNumber = ({ handIndex, handCount }: BettingView): string => `Hand ${handIndex + 1} of ${handCount}`;

/** "main 24 · side 8, 4"; undefined while there is one pot. */
export function sidePots({ pots }: BettingView): string | undefined {
  const [main, ...sides] = pots.map(({ bits }) => bits);
  return sides.length > 0 ? `main\u00a0${main} · side\u00a0${sides.join(', ')}` : undefined;
}

/** The bits in the pot itself, without the bets that still lie in front of the seats. */
export const gathered = ({ pot, players, result }: BettingView): number =>
  result ? 0 : pot - sum(players.map(({ stake }) => stake));

/** "28 with bets"; undefined while no bet lies in front of a seat. */
export const withBets = (view: BettingView): string | undefined =>
  view.pot > gathered(view) ? `${view.pot} with bets` : undefined;

export const potNote = (view: BettingView): string =>
  [counted(gathered(view), 'bit'), withBets(view), sidePots(view), handNumber(view)].filter(Boolean).join(', ');

/** A button's two lines: the game's word over the plain one, or else the verb and its price alone. */
export function buttonWords(
  verb: keyof OwnVerbs,
  amount: string,
  { ownVerbs }: Words,
): { label: string; plain: string } {
  const own = ownVerbs[verb];
  if (own) return { label: capitalised(own), plain: `${verb} ${amount}`.trim() };
  return { label: `${capitalised(verb)} ${amount}`.trim(), plain: '' };
}
