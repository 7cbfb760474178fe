import { type HexCard, inDeckOrder, SUITED_DECK, suitOf } from '../../cards/hexadec';
import { accept, type Move, type Played, refuse, type Rules, type Seat } from '../../engine/game';
import { seededRandom, shuffled } from '../../engine/random';
import { checkSetup } from '../../engine/spec';
import {
  callerAt,
  callFault,
  CALLS,
  type Contract,
  isAuctionOver,
  legalCalls,
  standingContract,
  tricksNeeded,
} from './auction';
import { HAND_SIZE } from './cards';
import { claim, claimedCard } from './claim';
import { suitName } from './names';
import { headline, narrate } from './narrate';
import { afterHand, afterQuitting, isFinished, isVulnerable, matchName, NEW_RUBBER, type Rubber } from './rubber';
import { SLAM_LEVEL } from './scoring';
import { bySide, leftOf, otherSide, partnerOf, SEATS, sideOf } from './seats';
import { spec } from './spec';
import type { LanEvent, LanState, LanView } from './state';
import { dueTo, playableCards, type Trick, tricksWon, winnerOf } from './tricks';
import { toAct, view } from './view';

function dealHand(deal: number, handIndex: number, rubber: Rubber): LanState {
  const dealer = handIndex % SEATS.length;
  const deck = shuffled(SUITED_DECK, seededRandom(deal, handIndex));
  return {
    deal,
    handIndex,
    dealer,
    rubber,
    phase: 'auction',
    vulnerable: bySide((side) => isVulnerable(rubber, side)),
    hands: SEATS.map((seat) => inDeckOrder(deck.filter((_, index) => leftOf(dealer, index + 1) === seat))),
    calls: [],
    contract: null,
    tricks: [],
    trick: null,
    log: [{ type: 'deal', dealer }],
    fresh: 0,
  };
}

const after = (state: LanState, event: LanEvent, changes: Partial<LanState> = {}): LanState => ({
  ...state,
  ...changes,
  log: [...state.log, event],
});

function makeCall(before: LanState, call: string): Played<LanState> {
  const fault = callFault(before, call);
  if (fault) return refuse(fault);
  const seat = callerAt(before.dealer, before.calls.length);
  const state = after(before, { type: 'call', seat, call }, { calls: [...before.calls, call] });
  if (!isAuctionOver(state.calls)) return accept(state);
  const contract = standingContract(state);
  if (!contract) return accept(after(state, { type: 'passedOut' }, { phase: 'between' }));
  const trick = { leader: leftOf(contract.declarer), cards: [] };
  return accept(after(state, { type: 'contract', contract }, { phase: 'play', contract, trick }));
}

function cardFault(hand: readonly HexCard[], trick: Trick, isDummy: boolean, card: string): string | undefined {
  if (playableCards(hand, trick).includes(card)) return undefined;
  if (hand.includes(card))
    return `${isDummy ? 'Dummy' : 'You'} must follow suit: ${suitName(suitOf(trick.cards[0]))} were led.`;
  if (CALLS.includes(card)) return 'The auction is over: play a card.';
  return isDummy ? 'It is dummy’s turn: play one of dummy’s cards.' : 'Play a card from your own hand.';
}

/** Why a card cannot be played now, by the seat to act. */
export function whyNotCard({ trick, due, seat, hand, dummy }: LanView, card: string): string | undefined {
  return trick
    ? cardFault(due !== seat && dummy ? dummy : hand, trick, due !== seat, card)
    : 'The auction comes first.';
}

function scoreHand(before: LanState, contract: Contract): LanState {
  const tricks = tricksWon(before.tricks)[sideOf(contract.declarer)];
  const rubber = afterHand(before.rubber, before.handIndex, contract, tricks);
  const result = rubber.results[rubber.results.length - 1];
  const state = after(before, { type: 'result', result }, { phase: 'between', trick: null, rubber });
  return isFinished(rubber) ? after(state, { type: 'end', quit: false }, { phase: 'over' }) : state;
}

function gatherTrick(before: LanState, contract: Contract, trick: Trick): LanState {
  const winner = winnerOf(trick, contract.strain);
  const tricks = [...before.tricks, { ...trick, winner }];
  const state = after(before, { type: 'trick', winner }, { tricks, trick: { leader: winner, cards: [] } });
  return tricks.length === HAND_SIZE ? scoreHand(state, contract) : state;
}

function playCard(before: LanState, contract: Contract, open: Trick, card: string): Played<LanState> {
  const seat = dueTo(open);
  const dummy = partnerOf(contract.declarer);
  const fault = cardFault(before.hands[seat], open, seat === dummy, card);
  if (fault) return refuse(fault);
  const trick = { ...open, cards: [...open.cards, card] };
  const rest = before.hands[seat].filter((held) => held !== card);
  const state = after(before, { type: 'card', seat, card }, { hands: before.hands.with(seat, rest), trick });
  const isOpeningLead = state.tricks.length === 0 && trick.cards.length === 1;
  if (isOpeningLead) return accept(after(state, { type: 'dummy', seat: dummy }));
  return accept(trick.cards.length === SEATS.length ? gatherTrick(state, contract, trick) : state);
}

function goOnOrQuit(state: LanState, move: string): Played<LanState> {
  if (move === 'next') return accept(dealHand(state.deal, state.handIndex + 1, state.rubber));
  if (move !== 'quit') return refuse(`This hand is over: deal the next one, or end the ${matchName(state.rubber)}.`);
  const rubber = afterQuitting(state.rubber);
  return accept(after(state, { type: 'end', quit: true }, { phase: 'over', rubber }));
}

function play(before: LanState, move: string): Played<LanState> {
  const state = { ...before, fresh: before.log.length };
  if (state.phase === 'auction') return makeCall(state, move);
  if (state.contract && state.trick) return playCard(state, state.contract, state.trick, move);
  return state.phase === 'between' ? goOnOrQuit(state, move) : refuse(`The ${matchName(state.rubber)} is over.`);
}

function moves(seen: LanView): readonly Move[] {
  if (seen.toAct !== seen.seat) return [];
  if (seen.phase === 'auction') return legalCalls(seen);
  if (!seen.trick) return ['next', 'quit'];
  return playableCards(seen.due !== seen.seat && seen.dummy ? seen.dummy : seen.hand, seen.trick);
}

function winners({ phase, rubber: { totals } }: LanState): readonly Seat[] | undefined {
  if (phase !== 'over') return undefined;
  return SEATS.filter((seat) => totals[sideOf(seat)] >= totals[otherSide(sideOf(seat))]);
}

function automatic(seen: LanView, aids: ReadonlySet<string>): Move | undefined {
  if (seen.phase !== 'play' || !aids.has('forcedCards')) return undefined;
  const cards = moves(seen);
  return cards.length === 1 ? cards[0] : undefined;
}

/** Dummy may play the hand for declarer, once the opening lead is made. */
const takeOver = ({ contract, dummy }: LanView): { seat: Seat; by: Seat } | undefined =>
  contract && dummy ? { seat: contract.declarer, by: partnerOf(contract.declarer) } : undefined;

function figures({ rubber }: LanState, seat: Seat): Record<string, number> {
  const bid = rubber.results.filter(({ contract }) => sideOf(contract.declarer) === sideOf(seat));
  const made = bid.filter(({ contract, tricks }) => tricks >= tricksNeeded(contract));
  const slams = made.filter(({ contract }) => contract.level >= SLAM_LEVEL);
  return { contractsBid: bid.length, contractsMade: made.length, slamsMade: slams.length };
}

export const rules = {
  start(setup) {
    const { hands } = checkSetup(spec, setup);
    return dealHand(setup.deal, 0, typeof hands === 'number' ? { ...NEW_RUBBER, limit: hands } : NEW_RUBBER);
  },
  toAct,
  view,
  moves,
  play,
  scores: ({ rubber }) => SEATS.map((seat) => rubber.totals[sideOf(seat)]),
  winners,
  narrate,
  headline,
  automatic,
  takeOver,
  claim: { holds: (seen) => claim(seen).accepted, next: claimedCard },
  figures,
  isCutShort: ({ log }) => log.some((event) => event.type === 'end' && event.quit),
} satisfies Rules<LanState, LanView>;
