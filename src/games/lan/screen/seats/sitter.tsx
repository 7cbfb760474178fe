import type { JSX } from 'preact';
import type { Seat } from '../../../../engine/game';
import { counted } from '../../../../engine/words';
import { boxWithin, centreOf } from '../../../../table/layout';
import { SeatPortrait } from '../../../screen/seat-portrait';
import { partnerOf, sideOf } from '../../seats';
import type { LanView } from '../../state';
import { compassName, isDue, pointsOf, roleOf } from '../bearings';
import type { LanLayout } from '../geometry';
import type { LanClient } from '../parts';
import { moodOf } from './mood';
import './seats.css';

/** A narrower tag has lighter type and shorter words. */
const NARROW_TAG = 68;

/** The most telling first, since what has no room is left out. */
function factsOf(view: LanView, seat: Seat, home: Seat, isNarrow: boolean): string[] {
  const points = view.phase === 'auction' ? undefined : pointsOf(view, seat);
  const role = roleOf(view, seat);
  const part = seat === partnerOf(home) && !(view.contract && role) ? 'Partner' : role;
  const facts = [part, points !== undefined && counted(points, isNarrow ? 'pt' : 'point')].filter(
    (fact) => typeof fact === 'string',
  );
  return facts.length > 0 ? facts : [compassName(seat)];
}

interface Props {
  readonly client: LanClient;
  readonly seat: Seat;
  readonly layout: LanLayout;
}

/** Only its name is spoken from here. Its place's note says the rest. */
export function Sitter({ client, seat, layout }: Props): JSX.Element {
  const view = client.view.value;
  const seating = layout.seatings[seat];
  const { form, portrait, tag } = seating;
  const isNarrow = tag.width < NARROW_TAG;
  const facts = factsOf(view, seat, client.home.value, isNarrow);
  const active = isDue(view, seat);
  const inwards = portrait.x > centreOf(layout.top).x ? 'left' : 'right';
  const states = [active && 'due', view.vulnerable[sideOf(seat)] && 'vulnerable', isNarrow && 'narrow'];
  return (
    <span class={`lan-sitter ${form}`} style={`--portrait:${portrait.width}px`}>
      <span style={boxWithin(seating, portrait)}>
        <SeatPortrait
          {...{ client, seat, active }}
          mood={moodOf(view, seat)}
          speaks={form === 'upright' ? `below ${inwards}` : inwards}
        />
      </span>
      <span class="lan-tag-room" style={boxWithin(seating, tag)}>
        <span class={`lan-tag ${states.filter(Boolean).join(' ')}`}>
          <b dir="auto">{client.names[seat].text}</b>
          <span class="lan-facts" aria-hidden="true">
            {facts.slice(0, form === 'upright' ? 1 : 2).map((fact) => (
              <span>{fact}</span>
            ))}
          </span>
        </span>
      </span>
    </span>
  );
}
