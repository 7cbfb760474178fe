import type { HexCard } from '../../../cards/hexadec';
import type { Move } from '../../../engine/game';
import { counted, whom } from '../../../engine/words';
import type { Client } from '../../../client/client';
import type { Offer } from '../../../table/offers';
import { navigate } from '../../../ui/navigation';
import { handReviewLink } from '../../screen/reviewing';
import { dumpMove } from '../cards';
import { betSize, raiseFault } from '../round';
import type { BettingView } from '../view';
import { CAN, HAND, keyOf } from './layout';
import { buttonWords, type Words } from './words';

/** A button. With neither `move` nor `run` it only holds its place, so that the others stay where they were. */
export interface Action {
  readonly label: string;
  /** A second line. */
  readonly plain?: string;
  readonly move?: Move;
  readonly run?: () => void;
  readonly tone?: 'primary' | 'bold' | 'danger';
  /** It takes twice the room. */
  readonly wide?: boolean;
}

/** What the player is asked, and may do, just now. No offer makes a move: only a button does. */
export interface Decision {
  readonly prompt: string;
  readonly actions: readonly Action[];
  readonly offers?: readonly Offer[];
  /** The cards to touch, so that the hinted move's button appears. */
  readonly pointedOut?: Offer;
  /** Changes when other buttons take the place of these with no move made, so that a late tap does not hit one. */
  readonly stage?: string;
  /** Why a card does nothing. */
  readonly whyNot?: string;
}

function betDecision(view: BettingView, words: Words): Decision {
  const { toCall, raisePrice } = view;
  const { stack, stake } = view.players[view.seat];
  const owes = toCall > 0;
  const orAllIn = (price: number | null, plain: string): string =>
    price === stack ? [plain, 'all-in'].filter(Boolean).join(', ') : plain;
  const call = buttonWords(owes ? 'call' : 'check', owes ? String(toCall) : '', words);
  const verb = owes ? 'raise' : 'bet';
  const raise = buttonWords(verb, raisePrice === null ? '' : `${owes ? 'to ' : ''}${stake + raisePrice}`, words);
  return {
    prompt: `Your turn · ${owes ? toCall : 'nothing'} to call · bets are ${betSize(view.round)}`,
    whyNot: `${view.players[view.seat].drew === null ? 'The dump comes after this round. ' : ''}Choose with the buttons below.`,
    actions: [
      { ...buttonWords('fold', '', words), tone: 'danger', move: owes ? 'fold' : undefined },
      { ...call, plain: orAllIn(toCall, ''), tone: 'primary', move: owes ? 'call' : 'check' },
      {
        ...raise,
        plain: orAllIn(raisePrice, raise.plain),
        tone: 'bold',
        move: raiseFault(view, view.seat) ? undefined : verb,
      },
    ],
  };
}

function dumpDecision(client: Client<BettingView>, picks: readonly HexCard[]): Decision {
  const view = client.view.value;
  const { hand, dumpLimit } = view;
  const count = picks.length;
  const offerOf = (card: HexCard): Offer[] => {
    const cards = [keyOf(view, card)];
    const others = picks.filter((other) => other !== card);
    if (picks.includes(card)) return [{ cards, target: HAND, run: () => client.pick(others) }];
    return count < dumpLimit ? [{ cards, target: CAN, run: () => client.pick([...picks, card]) }] : [];
  };
  const hint = client.remark.value?.move;
  const hinted = hint?.split(/[:,]/).slice(1);
  const misplaced = hinted ? hand.filter((card) => hinted.includes(card) !== picks.includes(card)) : [];
  return {
    prompt:
      count === 0
        ? `Tap or swipe up to ${counted(dumpLimit, 'card')} to the can`
        : `${count} of ${dumpLimit} in the can · tap one to take it back`,
    whyNot:
      count < dumpLimit
        ? 'Swipe a card up to the can, or just tap it.'
        : `You may dump at most ${counted(dumpLimit, 'card')} in this hand. Take one back first.`,
    offers: hand.flatMap(offerOf),
    pointedOut: misplaced.length > 0 ? { cards: misplaced.map((card) => keyOf(view, card)), target: CAN } : undefined,
    actions: [
      { label: 'Take back', run: count > 0 ? () => client.pick([]) : undefined },
      {
        label: count > 0 ? `Dump ${count}` : 'Keep all',
        plain: count > 0 ? `discard, and draw ${count}` : 'draw nothing',
        ...{ move: dumpMove(picks), tone: count > 0 ? 'primary' : undefined, wide: true },
      },
    ],
  };
}

/** The button that dismisses a hand's result. A lesson has only one hand, and its own way on. */
export function onward(client: Client<BettingView>): Action {
  const look = { tone: 'primary', wide: true } as const;
  if (client.mode === 'learn') return { label: 'Next hand', wide: true };
  if (!client.over.value) return { ...look, label: 'Next hand', move: 'next' };
  return { ...look, label: 'Final standings', run: () => (client.summaryOpen.value = true) };
}

/** The button that opens the review of a hand that has just ended, if there can be one. */
export function toReview(client: Client<BettingView>): Action[] {
  const link = handReviewLink(client);
  return link ? [{ label: 'Review', plain: 'this hand', run: () => navigate(link) }] : [];
}

function waiting(client: Client<BettingView>): Decision {
  if (client.isPlayingOut.value) return { prompt: 'The bots are finishing the match…', actions: [] };
  const { toAct, phase, toCall, players } = client.view.value;
  const doing = phase === 'betting' ? 'act' : phase;
  const whose =
    toAct === null || client.over.value ? 'The game is over' : `Waiting for ${whom(client.names[toAct])} to ${doing}`;
  const isOut = ['folded', 'sat', 'broke'].includes(players[client.home.value].status);
  const maySkip = client.mode === 'play' && client.shown.value.pending === 'move' && !client.curtained.value;
  const owed = toCall > 0 ? `${whose} · ${toCall} to call` : whose;
  const prompt = isOut && maySkip ? 'You are out of this hand · Skip jumps ahead' : owed;
  return {
    prompt: client.mayPlayOut.value ? 'You are out of bits · Finish ends the match' : prompt,
    actions: [],
    whyNot: `${whose}.`,
  };
}

/** The decision in the phases that both games have, a showdown apart. */
export function commonDecision(client: Client<BettingView>, picks: readonly HexCard[], words: Words): Decision {
  const view = client.view.value;
  if (view.result)
    return { prompt: view.result.pots.at(0)?.why ?? 'Nobody anted.', actions: [...toReview(client), onward(client)] };
  if (client.moves.value.length === 0) return waiting(client);
  return view.phase === 'dump' ? dumpDecision(client, picks) : betDecision(view, words);
}
