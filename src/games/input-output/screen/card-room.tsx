import type { JSX } from 'preact';
import { boxStyle } from '../../../table/layout';
import type { TableTop } from '../../betting/screen/layout';
import './card-room.css';

/** An oval of burgundy baize with a padded rail. */
export function cardRoom(top: TableTop): JSX.Element {
  const { width, height, scale, isCloseUp } = top;
  const radius = isCloseUp ? 34 * scale : 0.46 * Math.min(width, height);
  return (
    <div
      class={`table-top card-room ${isCloseUp ? 'close-up' : ''}`}
      style={`${boxStyle(top)};--scale:${scale}px;--radius:${radius}px`}
    />
  );
}
