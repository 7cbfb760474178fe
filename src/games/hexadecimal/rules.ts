import { accept, type Move, type Played, refuse, type Rules, type Seat } from '../../engine/game';
import { checkSetup } from '../../engine/spec';
import { dealEach, startDump } from '../betting/cards';
import { ante, endShown, endUnshown, firstHand, nextHand, showHands, yetToAnte } from '../betting/hand';
import { contestedBy } from '../betting/pots';
import { startRound } from '../betting/round';
import { bettingRules, type Flow } from '../betting/rules';
import { type BettingState, logged, seatsIn, withBettor } from '../betting/state';
import { bettingView, sharedMoves } from '../betting/view';
import { contest, rulingOf } from './contest';
import { headline } from './headline';
import { narrate } from './narrate';
import { saveMove, type SaveRule } from './saves';
import { playSave } from './save-phase';
import { spec } from './spec';
import { FIRST_CARDS, LATER_CARDS, legalSaves, type State, STREAM_CARDS, type View } from './state';

export type { State, View };

/** The deck, less the Data Stream's six cards and the tie-break's three. */
const CARDS_FOR_SEATS = 55;

const openHand = (state: BettingState<never>, saveRule: SaveRule, mustAnte: readonly boolean[]): State => ({
  ...state,
  ...{ saveRule, mustAnte, stream: [], contests: [] },
  saved: state.players.map(() => []),
  toAct: yetToAnte(state)[0],
});

function playAnte(before: State, seat: Seat, move: string): Played<State> {
  if (move !== 'ante' && move !== 'sit') return refuse('Initialize (ante) to play this hand, or sit it out.');
  if (move === 'sit' && before.mustAnte[seat])
    return refuse('You sat out the last hand, so you must ante for this one.');
  const state =
    move === 'ante' ? ante(before, seat) : logged(withBettor(before, seat, { status: 'sat' }), { type: 'sit', seat });
  return accept({ ...state, toAct: yetToAnte(state)[0] ?? null });
}

function growStream(state: State): State {
  const cards = state.deck.slice(0, STREAM_CARDS);
  const grown = { ...state, stream: [...state.stream, ...cards], deck: state.deck.slice(STREAM_CARDS) };
  return logged(grown, { type: 'stream', cards });
}

function deal(state: State): State {
  const online = seatsIn(state).length;
  if (online < 2) return endUnshown(logged(state, { type: 'void' }), 'void');
  const spare = Math.floor((CARDS_FOR_SEATS - (FIRST_CARDS + LATER_CARDS) * online) / online);
  return startDump(growStream(dealEach({ ...state, dumpLimit: Math.min(spare, FIRST_CARDS) }, FIRST_CARDS)));
}

function powerSurge(state: State): State {
  const contests = contestedBy(state).map((seats) => contest(state, seats));
  const events = contests.flatMap((heats, pot) => heats.map((_, heat) => ({ type: 'heat' as const, pot, heat })));
  return endShown(logged(showHands({ ...state, contests }), ...events), (_, pot) => rulingOf(contests[pot]));
}

function nextPhase(state: State): State {
  if (state.phase === 'ante') return deal(state);
  if (state.phase === 'dump') return startRound(state);
  if (state.phase === 'save') return startRound(growStream(dealEach(state, LATER_CARDS)));
  if (seatsIn(state).length === 1) return endUnshown(state, 'uncontested');
  return state.round === 1 ? { ...state, phase: 'save', toAct: seatsIn(state)[0] } : powerSurge(state);
}

const flow: Flow<State> = {
  playOwn: (state, seat, move) => (state.phase === 'ante' ? playAnte : playSave)(state, seat, move),
  nextPhase,
  nextHand(state) {
    const satOut = state.players.map(({ status }) => status === 'sat');
    return openHand(nextHand(state), state.saveRule, satOut);
  },
};

function moves(view: View): Move[] {
  if (view.toAct !== view.seat) return [];
  if (view.phase === 'ante') return view.mustAnte[view.seat] ? ['ante'] : ['ante', 'sit'];
  return view.phase === 'save' ? [...legalSaves(view).map(saveMove), 'done'] : sharedMoves(view);
}

function automatic(view: View, aids: ReadonlySet<string>): Move | undefined {
  if (view.toAct !== view.seat) return undefined;
  if (view.phase === 'ante' && aids.has('alwaysAnte')) return 'ante';
  return view.phase === 'save' && legalSaves(view).length === 0 ? 'done' : undefined;
}

export const rules: Rules<State, View> = {
  ...bettingRules(flow),
  start(setup) {
    const options = checkSetup(spec, setup);
    const state = firstHand(setup.deal, options);
    const satOut = state.players.map(() => false);
    return openHand(state, options.saves === 'combine' ? 'combine' : 'single', satOut);
  },
  view(state, seat) {
    const { saveRule, stream, saved, mustAnte, contests } = state;
    return { ...bettingView(state, seat), saveRule, stream, saved, mustAnte, contests };
  },
  moves,
  narrate,
  headline,
  automatic,
};
