import type { JSX } from 'preact';
import { boxStyle, centreOf, type Point } from '../../../table/layout';
import type { LanView } from '../state';
import { isDue } from './bearings';
import { bottomOf, type LanLayout } from './geometry';
import './network.css';

/** The hub's half-width, as a share of the width of a card of the trick. */
const HUB = 0.42;

/** It leaves the hub along the axis on which the seat is further off. */
function spoke(hub: Point, seat: Point): string {
  const [across, down] = [seat.x - hub.x, seat.y - hub.y];
  const bend = Math.abs(across) > Math.abs(down) ? `${across} 0` : `0 ${down}`;
  return `M${hub.x} ${hub.y}q${bend} ${across} ${down}`;
}

/** Down a column of calls. */
const drop = (foot: Point, seat: Point): string => `M${seat.x} ${seat.y}V${foot.y}`;

/** The table's top, and a cable to each seat. That of the seat to act is lit. */
export function Network({ view, layout }: { view: LanView; layout: LanLayout }): JSX.Element {
  const top = <div class={`lan-top ${layout.stage}`} style={boxStyle(layout.top)} />;
  if (layout.stage === 'result') return top;
  const isPlay = layout.stage === 'play';
  const hub = isPlay ? centreOf(layout.cross) : { x: centreOf(layout.calls).x, y: bottomOf(layout.calls) - 5 };
  const cables = layout.seatings
    .map(({ portrait }, seat) => ({ path: (isPlay ? spoke : drop)(hub, centreOf(portrait)), lit: isDue(view, seat) }))
    .sort((a, b) => Number(a.lit) - Number(b.lit));
  const half = isPlay ? HUB * layout.cross.cardWidth : 0;
  return (
    <>
      {top}
      <svg class="lan-network">
        {cables.map(({ path, lit }) => (
          <path class={lit ? 'lit' : undefined} d={path} />
        ))}
        {isPlay && (
          <g transform={`translate(${hub.x} ${hub.y}) scale(${half / 20})`}>
            <rect x="-20" y="-14" width="40" height="28" rx="7" />
            <path class="ports" d="M-14 4h5m2.7 0h5m2.7 0h5m2.7 0h5" />
            <path class="lamps" d="M-11.5 -5h0m7.7 0h0m7.7 0h0m7.7 0h0" />
          </g>
        )}
      </svg>
    </>
  );
}
