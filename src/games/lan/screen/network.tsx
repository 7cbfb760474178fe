import type { JSX } from 'preact';
import { boxStyle, centreOf, type Point } from '../../../table/layout';
import { type Awaiting, isDue } from './bearings';
import { type AuctionLayout, bottomOf, type Cross, type LanLayout, type PlayLayout } from './geometry';
import './network.css';

/** The hub's half-width, as a share of the width of a card of the trick. */
const HUB = 0.42;

/** It leaves the hub along the axis on which the seat is further off. */
function spoke(hub: Point, seat: Point): string {
  const [across, down] = [seat.x - hub.x, seat.y - hub.y];
  const bend = Math.abs(across) > Math.abs(down) ? `${across} 0` : `0 ${down}`;
  return `M${hub.x} ${hub.y}q${bend} ${across} ${down}`;
}

function Hub({ cross }: { cross: Cross }): JSX.Element {
  const { x, y } = centreOf(cross);
  return (
    <g transform={`translate(${x} ${y}) scale(${(HUB * cross.cardWidth) / 20})`}>
      <rect x="-20" y="-14" width="40" height="28" rx="7" />
      <path class="ports" d="M-14 4h5m2.7 0h5m2.7 0h5m2.7 0h5" />
      <path class="lamps" d="M-11.5 -5h0m7.7 0h0m7.7 0h0m7.7 0h0" />
    </g>
  );
}

/** To the hub in the play, and in the auction down the seat's column of calls. */
const cableTo = (seat: Point, layout: AuctionLayout | PlayLayout): string =>
  layout.stage === 'play' ? spoke(centreOf(layout.cross), seat) : `M${seat.x} ${seat.y}V${bottomOf(layout.calls) - 5}`;

/** The table's top, and a cable to each seat. That of the seat to act is lit. */
export function Network({ view, layout }: { view: Awaiting; layout: LanLayout }): JSX.Element {
  const top = <div class={`lan-top ${layout.stage}`} style={boxStyle(layout.top)} />;
  if (layout.stage === 'result') return top;
  const cables = layout.seatings
    .map(({ portrait }, seat) => ({ path: cableTo(centreOf(portrait), layout), lit: isDue(view, seat) }))
    .sort((a, b) => Number(a.lit) - Number(b.lit));
  return (
    <>
      {top}
      <svg class="lan-network">
        {cables.map(({ path, lit }) => (
          <path class={lit ? 'lit' : undefined} d={path} />
        ))}
        {layout.stage === 'play' && <Hub cross={layout.cross} />}
      </svg>
    </>
  );
}
