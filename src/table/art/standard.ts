import { rankOf, suitOf } from '../../cards/standard';
import { AMBER, PAPER, SUIT, SUIT_COLOURS } from './colours';
import { courtFigure, isCourt } from './courts';
import { type CardLook, cornerIndex, isNarrow, onPaper, pictureBox } from './frame';
import { mark } from './marks';
import { type Box, centreOf, circle, edged, fill, mirrored, placed, rectangle, stroke } from './svg';

/** For 2 to 10: the rows, from -1 to 1, that hold a pair of pips, and those that hold one in the middle. */
const THIRD = 1 / 3;
const PIP_ROWS: readonly (readonly [pairs: number[], singles: number[]])[] = [
  [[], [-0.8, 0.8]],
  [[], [-1, 0, 1]],
  [[-1, 1], []],
  [[-1, 1], [0]],
  [[-1, 0, 1], []],
  [[-1, 0, 1], [-0.5]],
  [
    [-1, 0, 1],
    [-0.5, 0.5],
  ],
  [[-1, -THIRD, THIRD, 1], [0]],
  [
    [-1, -THIRD, THIRD, 1],
    [-2 * THIRD, 2 * THIRD],
  ],
];

function pips(rank: number, suit: string, box: Box): string {
  const [x, y] = centreOf(box);
  const [pairs, singles] = PIP_ROWS[rank - 2];
  const size = isNarrow(box) ? (rank > 6 ? 19 : 22) : rank > 8 ? 20.5 : rank > 5 ? 24 : 27;
  const [across, down] = isNarrow(box) ? [15.5, 49] : [23, 45 - size / 2];
  const pip = (column: number, row: number): string =>
    mark(suit, x + column * across, y + row * down, row > 0 ? -size : size);
  return fill([...pairs.map((row) => pip(-1, row) + pip(1, row)), ...singles.map((row) => pip(0, row))].join(''), SUIT);
}

const ORNATE_SPADE =
  stroke(
    mirrored(
      'M5 38C18 43 24 36 32 36C41 36 41 27 35 27c-4 0-4 5-1 5M9-35C16-40 21-30 28-31C36-32 35-41 29-40c-3 1-2 4 0 4M33-20q5 3 6 10M25-24q5 0 8-2',
    ),
    '#b9831c',
    1.6,
  ) +
  fill(mark('S', 0, -1, 76), SUIT) +
  stroke(
    mirrored(
      'M0-31C11-17 30-9 30 7C30 20 14 22 6 11M0 22V8M3 4C8 15 23 15 23 5c0-8-11-8-11-2c0 3 4 4 5 2M4-8q6-4 11 1',
    ),
    AMBER,
    1.5,
  ) +
  fill('M0-21Q8-10 0 3Q-8-10 0-21z' + circle(0, 29, 2), PAPER);

function ace(suit: string, box: Box): string {
  const picture =
    suit === 'S'
      ? ORNATE_SPADE
      : stroke(circle(0, 0, 38), '#b9831c', 2, ' stroke-dasharray="0 4.975"') +
        fill(mark(suit, 0, suit === 'H' ? 2 : -1, 50), SUIT);
  return placed(...centreOf(box), box.width / 84, picture);
}

function court(card: string, box: Box): string {
  const [x, y] = centreOf(box);
  const figure = courtFigure(card[0], suitOf(card));
  const panel = rectangle(box, 4, AMBER, ' fill-opacity=".2"' + edged('#b9831c', 1));
  if (!isNarrow(box)) return panel + placed(x, box.y + box.height - 64 * 1.46 - 0.4, 1.46, figure);
  return panel + placed(x, y - 61.4, 0.96, figure) + placed(x, y + 61.4, -0.96, figure);
}

export function standardFace(card: string, look: CardLook): string {
  const box = pictureBox(look.index);
  const [rank, suit] = card;
  const picture = isCourt(rank) ? court(card, box) : rank === 'A' ? ace(suit, box) : pips(rankOf(card), suit, box);
  return onPaper(picture + cornerIndex(card, 'standard', look), SUIT_COLOURS[suit]);
}
