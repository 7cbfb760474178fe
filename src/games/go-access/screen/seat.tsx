import type { JSX } from 'preact';
import type { Client } from '../../../client/client';
import type { Seat } from '../../../engine/game';
import { boxWithin, clamp } from '../../../table/layout';
import { SeatPortrait } from '../../screen/seat-portrait';
import type { View } from '../state';
import { moodOf } from './mood';
import './seat.css';
import type { Seating } from './seating';

/** The width of a letter of a name, over the height of its tag. */
const LETTER = 0.62;

interface Props {
  readonly client: Client<View>;
  readonly seat: Seat;
  readonly seating: Seating;
  /** Whether it is the seat that asks. */
  readonly active: boolean;
}

/** Whoever sits in a seat, and their name. */
export function Sitter({ client, seat, seating, active }: Props): JSX.Element {
  const view = client.view.value;
  const { area, portrait, tag, isMirrored } = seating;
  const name = client.names[seat].text;
  const nameWidth = (name.length + 1) * LETTER * tag.height;
  // The tag is centred on the portrait, as far as its room allows.
  const width = Math.min(tag.width, Math.max(portrait.width, nameWidth));
  const x = clamp(portrait.x + (portrait.width - width) / 2, tag.x, tag.x + tag.width - width);
  return (
    <>
      <span class="go-sitter" style={`${boxWithin(area, portrait)};--portrait:${portrait.width}px`}>
        <SeatPortrait
          {...{ client, seat, active }}
          away={view.handSizes[seat] === 0 && !view.winners?.includes(seat)}
          mood={moodOf(view, seat)}
          speaks={isMirrored ? 'left' : 'right'}
        />
      </span>
      <span class="go-tag" style={`${boxWithin(area, { ...tag, x, width })};font-size:${0.82 * tag.height}px`}>
        <span class={`go-name ${nameWidth > tag.width ? 'long' : ''} ${active ? 'asking' : ''}`} dir="auto">
          {name}
        </span>
      </span>
    </>
  );
}
