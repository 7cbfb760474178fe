import type { HexCard } from '../../../cards/hexadec';
import type { Seat } from '../../../engine/game';
import { counted, whose } from '../../../engine/words';
import type { PlaceSpot, Rect } from '../../../table/layout';
import { seatId } from '../../screen/seat-id';
import { pointCount } from '../cards';
import { leftOf, otherSide, partnerOf, SEATS, type Side, sideOf } from '../seats';
import { spec } from '../spec';
import type { LanView } from '../state';
import { playedBy } from '../view';
import type { Viewpoint } from './geometry';

export const compassName = (seat: Seat): string => spec.seatNames?.[seat] ?? '';

/** Clockwise from the bottom of the screen. */
const BEARINGS = ['near', 'left', 'far', 'right'] as const;
export type Bearing = (typeof BEARINGS)[number];
export const bearingOf = (seat: Seat, home: Seat): Bearing => BEARINGS[(seat - home + 4) % 4];

/** The columns of an auction, with the player's last. */
export const columnsFor = (home: Seat): Seat[] => SEATS.map((column) => leftOf(home, column + 1));

/** The player's side and then the other, as a score sheet names them. */
export const sidesOf = (home: Seat): { side: Side; name: string }[] => [
  { side: sideOf(home), name: 'We' },
  { side: otherSide(sideOf(home)), name: 'They' },
];

export const dummyOf = ({ contract }: LanView): Seat | undefined =>
  contract ? partnerOf(contract.declarer) : undefined;

/** What a seat still holds, if the view shows it. */
export function heldBy(view: LanView, seat: Seat): readonly HexCard[] | undefined {
  if (seat === view.seat) return view.hand;
  return (seat === dummyOf(view) && view.dummy) || undefined;
}

/** A seat's sixteen cards, if the view shows them. */
export function dealtTo(view: LanView, seat: Seat): readonly HexCard[] | undefined {
  const held = heldBy(view, seat);
  return view.dealt?.[seat] ?? (held && [...held, ...playedBy(view.log, seat)]);
}

export function pointsOf(view: LanView, seat: Seat): number | undefined {
  const dealt = dealtTo(view, seat);
  return dealt && pointCount(dealt);
}

export function roleOf(view: LanView, seat: Seat): string | undefined {
  if (!view.contract) return seat === view.dealer ? 'Dealer' : undefined;
  if (seat === view.contract.declarer) return 'Declarer';
  return seat === dummyOf(view) ? 'Dummy' : undefined;
}

export type Awaiting = Pick<LanView, 'phase' | 'toAct' | 'due'>;

/** Whether the seat's call or card is awaited. */
export const isDue = (view: Awaiting, seat: Seat): boolean =>
  seat === (view.phase === 'auction' ? view.toAct : view.due);

export function seatPlace(view: LanView, { names, home }: Viewpoint, seat: Seat, rect: Rect, reach?: Rect): PlaceSpot {
  const points = pointsOf(view, seat);
  const notes = [
    compassName(seat),
    seat === partnerOf(home) && 'partner',
    roleOf(view, seat)?.toLowerCase(),
    view.vulnerable[sideOf(seat)] && 'vulnerable',
    points !== undefined && counted(points, 'point'),
    isDue(view, seat) && 'to play',
  ];
  const name = view.dummy && seat === dummyOf(view) ? 'dummy' : `${whose(names[seat])} hand`;
  return {
    ...rect,
    id: seatId(seat),
    name,
    note: notes.filter(Boolean).join(', '),
    holds: 'hand',
    captioned: true,
    reach,
  };
}
