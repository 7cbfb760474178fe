import { valueOf } from '../../../src/cards/hexadec';
import type { Level } from '../../../src/engine/brain';
import type { Move } from '../../../src/engine/game';
import { hashPair } from '../../../src/engine/random';
import { dumpMove } from '../../../src/games/betting/cards';
import { betMoves } from '../../../src/games/betting/round';
import type { BettingState } from '../../../src/games/betting/state';
import { saveMove } from '../../../src/games/hexadecimal/saves';
import { cardsSaved, EARLY_SAVES, type State as HexState } from '../../../src/games/hexadecimal/state';
import { after } from '../../support/play';
import type { Build } from './builds';
import { showOf } from './hex-cards';
import type { Shown, Table } from './table';

export interface Opponent extends Build {
  readonly level: Level;
}

/** What the responder wins; at a showdown, what it wins or loses. */
export interface End {
  readonly bits: number;
  readonly isShowdown: boolean;
}

const PHASES = ['ante', 'dump', 'betting', 'save'];
const savesOf = (state: BettingState, seat: number) => (state as Partial<HexState>).saved?.[seat] ?? [];

/**
 * A point in the public play at one table. It serves all the responder's hands, so the bot is asked only once. The
 * state holds stand-ins for the responder's cards, which the bot's view does not show.
 */
export class Spot {
  /** By the responder's move. */
  readonly #next = new Map<string, Spot>();
  #reply?: { readonly label: string; readonly spot: Spot };
  readonly #opponent: Opponent;
  readonly table: Table;
  /** At an end, the state before the last move. */
  readonly state: BettingState;
  readonly end?: End;

  constructor(opponent: Opponent, table: Table, state?: BettingState, end?: End) {
    this.#opponent = opponent;
    this.table = table;
    this.state = state ?? this.#anted();
    this.end = end ?? (this.state.result ? { bits: 0, isShowdown: false } : undefined);
  }

  get isBots() {
    return this.state.toAct === this.table.botSeat;
  }

  get bets() {
    return betMoves(this.state, this.state.toAct!);
  }

  /** The bot's whole turn. */
  get reply() {
    if (this.#reply) return this.#reply;
    const { botSeat } = this.table;
    let { state } = this;
    if (state.phase === 'betting') {
      const label = this.#ask(state);
      return (this.#reply = { label, spot: this.#afterBet(label) });
    }
    while (state.phase === this.state.phase && state.toAct === botSeat) state = this.#play(state, this.#ask(state));
    const label =
      this.state.phase === 'dump' ? `draws ${state.players[botSeat].drew}` : showOf(savesOf(state, botSeat));
    return (this.#reply = { label, spot: new Spot(this.#opponent, this.table, state) });
  }

  bet(move: Move) {
    return this.#next.get(move) ?? this.#remember(move, this.#afterBet(move));
  }

  /** Saves that differ only in suits share a spot: no rule of HexaDecimal tells suits apart. */
  show(shown: Shown) {
    const key =
      'draws' in shown
        ? shown.label
        : shown.saves.map(({ cards, against }) => `${cards.map(valueOf)}:${against}`).join();
    return this.#next.get(key) ?? this.#remember(key, new Spot(this.#opponent, this.table, this.#afterShow(shown)));
  }

  #remember(key: string, spot: Spot) {
    this.#next.set(key, spot);
    return spot;
  }

  #anted() {
    const { game, options } = this.#opponent;
    let state = game.start({ deal: this.table.deal, options: { ...options, seats: 2, bits: 128 } });
    while (state.phase === 'ante')
      state = after(game, state, state.toAct === this.table.botSeat ? this.#ask(state) : 'ante');
    return state;
  }

  /** No seed comes twice in a line, while like decisions in different lines share one, which steadies comparisons. */
  #ask(state: BettingState) {
    const { game, brain, level } = this.#opponent;
    const { botSeat, deal } = this.table;
    const step = state.phase === 'save' ? savesOf(state, botSeat).length : state.fullBets;
    const seed = hashPair(deal, 100 * PHASES.indexOf(state.phase) + 10 * state.round + step);
    return brain.advise(game.view(state, botSeat), { level, seed }).move!;
  }

  #play(state: BettingState, move: Move) {
    const top = this.table.topOfDeck(state);
    const stacked = top.length === 0 ? state : { ...state, deck: [...top, ...state.deck.slice(top.length)] };
    return after(this.#opponent.game, stacked, move);
  }

  #afterBet(move: Move) {
    const { state, table } = this;
    const seat = state.toAct!;
    if (!this.bets.some((legal) => legal === move)) throw new Error(`${move} is not a legal bet.`);
    if (move === 'fold') {
      const { put } = state.players[seat];
      return new Spot(this.#opponent, table, state, { bits: this.isBots ? put : -put, isShowdown: false });
    }
    if (state.round === 2 && (move === 'call' || (move === 'check' && seat === state.dealer)))
      return new Spot(this.#opponent, table, state, { bits: state.players[1 - seat].put, isShowdown: true });
    return new Spot(this.#opponent, table, this.#play(state, move));
  }

  #afterShow(shown: Shown) {
    const seat = this.state.toAct!;
    const hand = this.state.hands[seat];
    if ('draws' in shown) return this.#play(this.state, dumpMove(hand.slice(0, shown.draws)));
    const cards = cardsSaved(shown.saves);
    const standIns = this.table.topOfDeck(this.state).slice(cards.length - hand.length);
    const holding = { ...this.state, hands: this.state.hands.with(seat, [...cards, ...standIns]) };
    const moves = [...shown.saves.map(saveMove), ...(cards.length < EARLY_SAVES ? ['done'] : [])];
    return moves.reduce<BettingState>((state, move) => this.#play(state, move), holding);
  }
}
