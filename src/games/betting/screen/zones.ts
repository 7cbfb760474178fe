import { sum } from '../../../engine/sum';
import { SMALL_CARD } from '../../../table/fan';
import { CARD_RATIO, clamp, type Rect, type Size, type Viewport, isWide } from '../../../table/layout';

export const GAP = 4;
const SMALL_CARD_HEIGHT = Math.ceil(SMALL_CARD * CARD_RATIO);
const SMALL_TEXT = 12;
const MOST_SCALE = 1.75;

/** What a table must make room for. */
export interface Needs {
  readonly seats: number;
  /** A Data Stream, and saved cards beside the seats. */
  readonly stream: boolean;
  /** A replay has none. */
  readonly buttons: boolean;
}

/** A seat's room, and the side of it that its portrait keeps to. */
export interface Chair extends Rect {
  readonly side: 'left' | 'top' | 'right';
}

export interface Zones {
  readonly scale: number;
  /** The table-top. Its rim runs under the rivals' portraits and the player's hand. */
  readonly top: Rect;
  /** From the player's own, to the left round the table. */
  readonly chairs: readonly Chair[];
  /** The deck, the pot and the can. */
  readonly middle: Rect;
  readonly stream: Rect;
  /** What the hand comes to, in words. */
  readonly panel: Rect;
  readonly hand: Rect;
  /** A prompt and the buttons. */
  readonly dock: Rect;
}

/** How much larger than on the smallest phone things are drawn. */
export const scaleOf = ({ width, height }: Size): number => clamp(Math.min(width / 333, height / 480), 1, MOST_SCALE);

/** In pixels. Text grows as the seats do. */
export const textSize = (table: Size | undefined): number => SMALL_TEXT * (table ? scaleOf(table) : 1);

export const inset = ({ x, y, width, height }: Rect, across: number, down = across): Rect => ({
  x: x + across,
  y: y + down,
  width: width - 2 * across,
  height: height - 2 * down,
});

export const narrowed = (rect: Rect, most: number): Rect => inset(rect, Math.max(0, rect.width - most) / 2, 0);

/** Side by side, with widths in proportion to the shares. */
export function columns(rect: Rect, shares: readonly number[], mirrored = false): Rect[] {
  const unit = (rect.width - GAP * (shares.length - 1)) / sum(shares);
  return shares.map((share, index) => {
    const before = unit * sum(shares.slice(0, index)) + GAP * index;
    const width = unit * share;
    return { ...rect, x: rect.x + (mirrored ? rect.width - before - width : before), width };
  });
}

/** The least and the most height of a band. */
export type Band = readonly [least: number, most: number];

/** One below another. All grow alike, and what room is left over widens the gaps after the bands in `airy`. */
export function bands(rect: Rect, wanted: readonly Band[], airy: readonly number[]): Rect[] {
  const gaps = wanted.map(([least]): number => (least > 0 ? GAP : 0));
  const spare = rect.height + GAP - sum(gaps) - sum(wanted.map(([least]) => least));
  const stretch = sum(wanted.map(([least, most]) => most - least));
  const grown = clamp((0.9 * spare) / stretch, 0, 1);
  const air = Math.max(0, spare - grown * stretch) / airy.length;
  // On a screen that is too short, the gaps give way first and then the bands.
  const gapShare = clamp(1 + spare / (sum(gaps) - GAP), 0, 1);
  const squeeze = Math.min(1, rect.height / sum(wanted.map(([least]) => least)));
  let y = rect.y;
  return wanted.map(([least, most], index) => {
    const band = { ...rect, y, height: least * squeeze + grown * (most - least) };
    y += band.height + gaps[index] * gapShare + air * airy.filter((after) => after === index).length;
    return band;
  });
}

/** A band that is at least `least` high, and at most `most` on the smallest phone's scale. */
export const bandOf = (scale: number, least: number, most: number): Band => [least * scale, most * scale];
export const NO_BAND: Band = [0, 0];

const rivalBand = ({ stream }: Needs, scale: number, most: number): Band => bandOf(scale, stream ? 72 : 70, most);
const homeBand = ({ stream }: Needs, scale: number): Band => bandOf(scale, stream ? 72 : 56, stream ? 80 : 64);
const dockBand = ({ buttons }: Needs, scale: number): Band => bandOf(scale, buttons ? 66 : 20, buttons ? 74 : 24);

/** How far below the top of the rivals' chairs the rim runs. */
const RIM = 20;
/** A row of rivals may be this high, and higher where their bets lie below them. */
const RIVAL_ROW = { flanks: 90, top: 114 };

/** Up the left side, across the top and down the right. */
function horseshoe(rows: readonly Rect[], count: number, widest: number): Chair[] {
  const width = Math.min(widest, (rows[0].width - GAP) / 2);
  const pairs = rows.slice(count % 2);
  return [
    ...pairs.toReversed().map((row): Chair => ({ ...row, width, side: 'left' })),
    ...rows.slice(0, count % 2).map((row): Chair => ({ ...narrowed(row, 1.4 * widest), side: 'top' })),
    ...pairs.map((row): Chair => ({ ...row, x: row.x + row.width - width, width, side: 'right' })),
  ];
}

function homeAndPanel(band: Rect, { stream }: Needs, leftHanded: boolean): [Chair, Rect] {
  const [home, panel] = columns(band, stream ? [1, 1] : [2, 3], leftHanded);
  return [{ ...home, side: leftHanded ? 'right' : 'left' }, panel];
}

function upright(room: Rect, needs: Needs, scale: number, leftHanded: boolean): Zones {
  const rivals = needs.seats - 1;
  const rows = Math.ceil(rivals / 2);
  const laid = bands(
    room,
    [
      ...Array.from({ length: rows }, (_, row) =>
        rivalBand(needs, scale, RIVAL_ROW[row < rivals % 2 ? 'top' : 'flanks']),
      ),
      bandOf(scale, SMALL_CARD_HEIGHT + 2, needs.stream ? 66 : 80),
      needs.stream ? bandOf(scale, SMALL_CARD_HEIGHT, 84) : NO_BAND,
      homeBand(needs, scale),
      bandOf(scale, 60, 106),
      dockBand(needs, scale),
    ],
    [Math.max(0, rows - 2), rows - 1, rows - 1, rows, rows + 1, rows + 1, rows + 2],
  );
  const [middle, stream, own, hand, dock] = laid.slice(rows);
  const widest = 380 * scale;
  const [home, panel] = homeAndPanel(narrowed(own, widest), needs, leftHanded);
  const rim = room.y + RIM * scale;
  const top = { ...narrowed(room, 440 * scale), y: rim, height: hand.y + 0.7 * hand.height - rim };
  const across = laid.slice(0, rows).map((row) => narrowed(row, top.width));
  return {
    ...{ scale, top, panel, hand, stream: narrowed(stream, Math.min(widest, top.width - 26 * scale)) },
    ...{ middle: narrowed(middle, 340 * scale), dock: narrowed(dock, widest) },
    chairs: [home, ...horseshoe(across, rivals, 176 * scale)],
  };
}

function onItsSide(room: Rect, needs: Needs, scale: number, leftHanded: boolean): Zones {
  const [far, centre, upper, lower] = bands(
    room,
    [
      rivalBand(needs, scale, RIVAL_ROW.top),
      bandOf(scale, SMALL_CARD_HEIGHT + 2, 84),
      homeBand(needs, scale),
      dockBand(needs, scale),
    ],
    [0, 1],
  );
  const controls = Math.min(350 * scale, 0.6 * room.width);
  const split = (band: Rect): Rect[] => columns(band, [room.width - controls, controls], leftHanded);
  const [hand] = split({ ...upper, height: lower.y + lower.height - upper.y });
  const [home, panel] = homeAndPanel(split(upper)[1], needs, leftHanded);
  const [stream, middle] = needs.stream ? split(centre) : [{ ...centre, height: 0 }, narrowed(centre, 420 * scale)];
  const rivals = needs.seats - 1;
  const cells = columns(narrowed(far, 230 * scale * rivals), Array<number>(rivals).fill(1));
  const rim = room.y + RIM * scale;
  return {
    ...{ scale, panel, stream, middle, hand: inset(hand, GAP, 0), dock: split(lower)[1] },
    top: { ...room, y: rim, height: upper.y + 0.85 * upper.height - rim },
    chairs: [home, ...cells.map((cell): Chair => ({ ...cell, side: 'top' }))],
  };
}

export const roomIn = (viewport: Viewport): Rect => inset({ x: 0, y: 0, ...viewport }, GAP * scaleOf(viewport) ** 2);

/** The table while a hand is played. */
export const zonesFor = (viewport: Viewport, needs: Needs): Zones =>
  (isWide(viewport) ? onItsSide : upright)(roomIn(viewport), needs, scaleOf(viewport), viewport.leftHanded);
