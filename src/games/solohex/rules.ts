import { HEXADEC_DECK } from '../../cards/hexadec';
import { accept, type Played, refuse, type Rules, type Setup } from '../../engine/game';
import { seededRandom, shuffled } from '../../engine/random';
import { checkSetup } from '../../engine/spec';
import { dailyDeals } from './daily';
import { deadEnd } from './dead-end';
import { finish } from './finish';
import { afterDraw, afterTransfer, canDraw, legalMoves, settled } from './moves';
import { narrate } from './narrate';
import { DRAW, parseTransfer } from './notation';
import { refusal } from './refusal';
import { automatic } from './safety';
import { spec } from './spec';
import { DECK_SIZE, FOUNDATIONS, isWon, type Placed, scoreOf, type State, type View } from './state';

export { hasPlayableWaste } from './moves';
export type { State, View } from './state';

/** The column, from 0, of each card dealt. */
const DEALT_TO = [
  [0, 1, 2, 3, 4, 5],
  [1, 2, 3, 4],
  [2, 3],
  [1, 2, 3, 4],
  [2, 3],
].flat();
const FACE_DOWN = [0, 1, 2, 2, 1, 0];

function start(setup: Setup): State {
  const { draw, stacks } = checkSetup(spec, setup) as Pick<View, 'draw' | 'stacks'>;
  const deck = shuffled(HEXADEC_DECK.slice(0, DECK_SIZE), seededRandom(setup.deal));
  const keys = [...deck.keys()];
  const columns = FACE_DOWN.map((faceDown, column) =>
    keys
      .filter((key) => DEALT_TO[key] === column)
      .map((key, row) => ({ key, card: row < faceDown ? null : deck[key] })),
  );
  const stock = keys.slice(DEALT_TO.length).map((key): Placed => ({ key, card: null }));
  const view: View = {
    draw,
    stacks,
    columns,
    stock: stock.reverse(),
    waste: [],
    foundations: FOUNDATIONS.map(() => []),
    sets: [],
    latest: [{ type: 'dealt' }],
  };
  return { deck, view: settled(view, deck) };
}

const isOver = (view: View): boolean => !canDraw(view) && legalMoves(view).length === 0;

function play({ deck, view }: State, move: string): Played<State> {
  if (isOver(view)) return refuse('The game is over.');
  if (move === DRAW)
    return canDraw(view) ? accept({ deck, view: afterDraw(view, deck) }) : refuse('The stock and the waste are empty.');
  const transfer = parseTransfer(move);
  if (!transfer) return refuse('That is not a move in Solohex.');
  const reason = refusal(view, transfer);
  return reason === undefined ? accept({ deck, view: afterTransfer(view, transfer, deck) }) : refuse(reason);
}

export const rules: Rules<State, View> = {
  start,
  toAct: ({ view }) => (isOver(view) ? undefined : 0),
  view: (state) => state.view,
  moves: legalMoves,
  play,
  scores: ({ view }) => [scoreOf(view)],
  winners({ view }) {
    if (!isOver(view)) return undefined;
    return isWon(view) ? [0] : [];
  },
  narrate,
  automatic,
  finish,
  deadEnd,
  countMoves: (_start, moves) => moves.filter((move) => move !== DRAW).length,
  dailyDeals,
};
