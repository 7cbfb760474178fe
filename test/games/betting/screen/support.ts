import type { Options, Rules } from '../../../../src/engine/game';
import { pick, seededRandom } from '../../../../src/engine/random';
import type { BettingLayout } from '../../../../src/games/betting/screen/layout';
import type { BettingState } from '../../../../src/games/betting/state';
import type { Lesson } from '../../../../src/games/screen/contract';
import { SIDE_STRIP } from '../../../../src/table/fan';
import { cardRect, overlap, type Rect, type Viewport } from '../../../../src/table/layout';
import { after, legalMoves } from '../../../support/play';

const stage = (width: number, height: number, buttons = true) => ({ width, height, buttons, leftHanded: false });
/** A replay has no buttons. */
export const STAGES = [
  stage(320, 480),
  stage(390, 738),
  stage(786, 356),
  stage(820, 1074),
  stage(1180, 714),
  stage(320, 450, false),
  stage(844, 312, false),
  { ...stage(320, 480), leftHanded: true },
  { ...stage(786, 356), leftHanded: true },
];

/** Seat 1's views of a match's first two hands, in which few players drop out, so that the table is full. */
export function viewsOf<State extends BettingState, View>(
  rules: Rules<State, View>,
  deal: number,
  options: Options,
): View[] {
  const random = seededRandom(deal);
  const states = [rules.start({ deal, options })];
  for (let state = states[0]; state.toAct !== null && state.handIndex < 2; states.push(state)) {
    const moves = legalMoves(rules, state);
    const staying = moves.filter((move) => !['fold', 'sit', 'done'].includes(move));
    state = after(rules, state, pick(staying.length > 0 && random() > 0.05 ? staying : moves, random));
  }
  return states.map((state) => rules.view(state, 1));
}

const SLACK = 0.01;

/** All that is wrong with a layout. Cards in the `touchable` places must leave room for a finger. */
export function faultsOf(layout: BettingLayout, viewport: Viewport, seats: number, touchable: readonly string[]) {
  const faults: string[] = [];
  const { cards, places, panel, dock } = layout;
  const boxes: (Rect & { id: string })[] = [...places, { ...panel, id: 'panel' }, { ...dock, id: 'dock' }];
  for (const { id, x, y, width, height } of [...boxes, ...cards.map((card) => ({ ...cardRect(card), id: card.key }))]) {
    const inside = x >= 0 && y >= 0 && x + width <= viewport.width + SLACK && y + height <= viewport.height + SLACK;
    if (!inside && width * height !== 0) faults.push(`${id} is off the table`);
  }
  boxes.forEach((box, index) => {
    for (const other of boxes.slice(index + 1))
      if (overlap(box, other) > SLACK) faults.push(`${box.id} overlaps ${other.id}`);
  });
  for (let seat = 0; seat < seats; seat++)
    if (!places.some(({ id }) => id === `seat-${seat}`)) faults.push(`seat ${seat} has no place`);
  for (const [seat, chair] of (layout.seatings ?? []).entries()) {
    for (const part of ['portrait', 'fan', 'tag', 'front', 'saves'] as const)
      if (overlap(chair[part], chair) < chair[part].width * chair[part].height - SLACK)
        faults.push(`seat ${seat}'s ${part} is out of its chair`);
    const words = [chair.tag, chair.front, chair.portrait];
    if (cards.some((spot) => spot.card && words.some((part) => overlap(cardRect(spot), part) > SLACK)))
      faults.push(`a card covers seat ${seat}`);
  }
  if (new Set(cards.map(({ key }) => key)).size < cards.length) faults.push('two cards share a key');

  const faces = cards.filter(({ card, inert }) => card !== null && !inert);
  const rects = faces.map(cardRect);
  faces.forEach((spot, index) => {
    if (spot.width < 38 - SLACK) faults.push(`${spot.key} is too small`);
    const strip = {
      ...cardRect(spot),
      width: Math.max(SIDE_STRIP * spot.width, touchable.includes(spot.place) ? 24 : 0),
    };
    if (rects.some((above, at) => at > index && overlap(above, strip) > SLACK)) faults.push(`${spot.key} is covered`);
  });
  return faults;
}

/** The state as each step of a lesson is read. Throws if a scripted move is illegal, or the learner's is not theirs. */
export function lessonStates<State>(rules: Rules<State, unknown>, { deal, options, steps }: Lesson): State[] {
  let state = rules.start({ deal, options });
  return steps.map(({ moves = [], replies = [] }) => {
    const read = state;
    if (moves.length > 0 && rules.toAct(state) !== 0) throw new Error(`${moves} is not the learner's move.`);
    state = after(rules, state, ...moves, ...replies);
    return read;
  });
}
