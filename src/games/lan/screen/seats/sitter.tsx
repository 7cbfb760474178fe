import type { JSX } from 'preact';
import type { Seat } from '../../../../engine/game';
import { counted } from '../../../../engine/words';
import { boxStyle, type Rect } from '../../../../table/layout';
import { SeatPortrait } from '../../../screen/seat-portrait';
import { partnerOf, sideOf } from '../../seats';
import type { LanView } from '../../state';
import { compassName, isDue, pointsOf, roleOf } from '../bearings';
import { Vulnerable } from '../marks';
import type { LanClient } from '../parts';
import { moodOf } from './mood';
import type { Seating } from './seating';
import './seats.css';

/** The most telling first, since what has no room is left out. */
function factsOf(view: LanView, seat: Seat, home: Seat): string[] {
  const points = view.phase === 'auction' ? undefined : pointsOf(view, seat);
  const role = roleOf(view, seat);
  const part = seat === partnerOf(home) && !(view.contract && role) ? 'Partner' : role;
  const facts = [part, points !== undefined && counted(points, 'point')].filter((fact) => typeof fact === 'string');
  return facts.length > 0 ? facts : [compassName(seat)];
}

interface Props {
  readonly client: LanClient;
  readonly seat: Seat;
  readonly seating: Seating;
}

/** Only its name is spoken from here. Its place's note says the rest. */
export function Sitter({ client, seat, seating }: Props): JSX.Element {
  const view = client.view.value;
  const { form, portrait, tag } = seating;
  const within = (part: Rect): string => boxStyle({ ...part, x: part.x - seating.x, y: part.y - seating.y });
  const isVulnerable = view.vulnerable[sideOf(seat)];
  const facts = factsOf(view, seat, client.home.value);
  const active = isDue(view, seat);
  return (
    <span class={`lan-sitter ${form}`} style={`--portrait:${portrait.width}px`}>
      <span style={within(portrait)}>
        <SeatPortrait
          {...{ client, seat, active }}
          mood={moodOf(view, seat)}
          speaks={form === 'upright' ? 'below middle' : 'right'}
        />
      </span>
      <span class="lan-tag-room" style={within(tag)}>
        <span class={`lan-tag ${active ? 'due' : ''} ${isVulnerable ? 'vulnerable' : ''}`}>
          <b dir="auto">{client.names[seat].text}</b>
          <span class="lan-facts" aria-hidden="true">
            {facts.slice(0, form === 'upright' ? 1 : 2).map((fact) => (
              <span>{fact}</span>
            ))}
          </span>
        </span>
      </span>
      {isVulnerable && form !== 'line' && (
        <span class="lan-shoulder" style={within(portrait)} aria-hidden="true">
          <Vulnerable />
        </span>
      )}
    </span>
  );
}
