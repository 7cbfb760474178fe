import type { JSX } from 'preact';
import { boxStyle } from '../../../table/layout';
import type { TableTop } from '../../betting/screen/layout';
import './circuit-board.css';

/** How far each point stands out, as a share of the board's shorter side. */
const POINT = { upright: 0.2, wide: 0.15, closeUp: 0.03 };
/** A tile of copper traces, and the pads at which they end. */
const TILE = 120;
const TRACES =
  'M0 14h26l14 14h22M0 22h22l14 14v22M120 14h-16l-10 10v20M120 22h-12l-6 6v34l-12 12H74M14 120V96l12-12h24M22 120v-20l8-8h34l10 10v18M14 0v4M22 0v6M74 0v8l6 6M8 48v20l6 6M112 84v16l-8 8H92M54 48h16l8 8';
const PADS =
  'M62 28h0M36 58h0M94 44h0M74 74h0M50 84h0M14 4h0M22 6h0M80 14h0M8 48h0M14 74h0M112 84h0M92 108h0M54 48h0M78 56h0';

/** It points along the longer side. */
function hexagon({ width, height, scale, isCloseUp }: TableTop, margin: number): string {
  const isWide = width > height;
  const [long, short] = isWide ? [width, height] : [height, width];
  const inward = margin * scale;
  const shoulder = POINT[isCloseUp ? 'closeUp' : isWide ? 'wide' : 'upright'] * short + 0.7 * inward;
  const corners = [
    [1.08 * inward, short / 2],
    [shoulder, inward],
    [long - shoulder, inward],
    [long - 1.08 * inward, short / 2],
    [long - shoulder, short - inward],
    [shoulder, short - inward],
  ];
  return corners.map((corner) => (isWide ? corner : corner.toReversed()).join()).join(' ');
}

/** A six-sided circuit board, with gold contacts round its edge. */
export function circuitBoard(top: TableTop): JSX.Element {
  const { scale } = top;
  const [edge, contacts, face] = [1, 6, 11].map((margin) => hexagon(top, margin));
  return (
    <svg class="table-top circuit-board" style={`${boxStyle(top)};--scale:${scale}px`}>
      <radialGradient id="board-light" r="0.7">
        <stop offset="0.1" />
        <stop offset="1" />
      </radialGradient>
      <pattern
        id="board-traces"
        width={TILE}
        height={TILE}
        patternUnits="userSpaceOnUse"
        patternTransform={`scale(${scale})`}
      >
        <path d={TRACES} stroke-width="1.5" />
        <path d={PADS} stroke-width="6" />
      </pattern>
      <polygon class="board-shadow" points={edge} />
      <polygon class="board-edge" points={edge} />
      <polygon class="board-contacts" points={contacts} />
      <polygon class="board-face" points={face} fill="url(#board-light)" />
      <polygon points={face} fill="url(#board-traces)" />
    </svg>
  );
}
