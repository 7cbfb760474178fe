import type { JSX } from 'preact';
import { boxStyle } from '../../../table/layout';
import type { View } from '../state';
import './draw-caption.css';
import type { Regions } from './regions';
import { WAY_TO_WIN } from './words';

/** The size of the Draw and the way to win, beside the pile or beneath it. The Draw's place speaks both. */
export function DrawCaption({ view, regions: { draw, drawCard } }: { view: View; regions: Regions }): JSX.Element {
  const isBeneath = draw.height > drawCard.height;
  const indent = isBeneath ? 0 : drawCard.width + 8;
  return (
    <>
      {view.drawSize === 0 && <span class="go-hollow" style={boxStyle(drawCard)} />}
      <span
        class={`go-caption ${isBeneath ? 'beneath' : ''}`}
        style={boxStyle({ ...draw, x: draw.x + indent, width: draw.width - indent })}
      >
        <strong>{view.drawSize} to draw</strong>
        {WAY_TO_WIN[view.win]}
      </span>
    </>
  );
}
