import type { Seat } from '../../engine/game';
import { cardFace, type IndexStyle } from '../../table/art';
import { group, repeated, svg } from '../../table/art/svg';
import type { Point } from '../../table/layout';
import { look } from '../../table/look';

/** The length of every show. The last 300 ms of it fade out. */
export const SHOW_MS = 3000;

const EASES = {
  out: 'cubic-bezier(.2,.8,.3,1)',
  in: 'cubic-bezier(.55,0,.9,.5)',
  smooth: 'ease-in-out',
  spring: 'cubic-bezier(.3,1.6,.5,1)',
  even: 'linear',
  cut: 'step-end',
};

/** The stage is a square of 100 units with the origin in its middle. An actor may stray beyond it. */
interface Stance extends Point {
  /** In degrees, clockwise. */
  readonly turn: number;
  readonly scale: number;
  /** A further scale, of the actor's own width alone. */
  readonly stretch: number;
  readonly opacity: number;
}

/** Where an actor's middle is, `at` so many milliseconds. Whatever is left out stays as it was. */
export interface Pose extends Partial<Stance> {
  readonly at: number;
  /** How it gets here from the pose before; `out` unless given. */
  readonly ease?: keyof typeof EASES;
}

export interface Costume {
  /** An `<svg>`. */
  readonly picture: string;
  readonly width: number;
  readonly isCard?: boolean;
}

/** It is drawn once, and then only moved and faded. It holds its first pose until then, and its last one after. */
export interface Actor extends Costume {
  readonly poses: readonly Pose[];
}

/** The celebration of a win. */
export interface Show {
  /** A CSS background, dark enough for white words. */
  readonly backdrop: string;
  /** A few words below the result. */
  readonly caption: string;
  /** From the back to the front. */
  readonly actors: readonly Actor[];
}

/** How the game ended. */
export interface Win<View> {
  readonly view: View;
  /** A winner who is at this phone. */
  readonly seat: Seat;
  readonly score: number;
}

export const cardCostume = (card: string, width: number, index: IndexStyle = 'top'): Costume => ({
  picture: cardFace(card, { index, decimals: look.peek().decimals }),
  width,
  isCard: true,
});

/** SVG shapes in the stage's units, round the origin. */
export const drawn = (width: number, height: number, shapes: string): Costume => ({
  picture: svg(`${-width / 2} ${-height / 2} ${width} ${height}`, shapes),
  width,
});

/** The point at `radius` from `centre`, so many degrees clockwise from straight up. */
export function around(degrees: number, radius: number, centre: Point = { x: 0, y: 0 }): Point {
  const angle = (degrees * Math.PI) / 180;
  return { x: centre.x + radius * Math.sin(angle), y: centre.y - radius * Math.cos(angle) };
}

/** Copies of a shape that fly apart from a point and fade. They are one actor, and so one layer. */
export function burst(shape: string, count: number, from: Point, radius: number, at: number): Actor {
  const ring = repeated(count, (index) => {
    const [out, size] = index % 2 ? [0.68, 0.65] : [1, 1];
    return group(` transform="rotate(${(360 * index) / count})translate(0 ${-radius * out})scale(${size})"`, shape);
  });
  return {
    ...drawn(2 * radius + 10, 2 * radius + 10, ring),
    poses: [
      { at, ...from, scale: 0.15, opacity: 0 },
      { at: at + 30, opacity: 1 },
      { at: at + 480, scale: 0.9, turn: 10 },
      { at: at + 800, scale: 1, turn: 14, opacity: 0, ease: 'even' },
    ],
  };
}

/** An actor's poses over the whole show. The stage is 10 em wide. */
export function keyframesOf(poses: readonly Pose[]): Keyframe[] {
  const held: Pose[] = [{ ...poses[0], at: 0 }, ...poses, { at: SHOW_MS }];
  let stance: Stance = { x: 0, y: 0, turn: 0, scale: 1, stretch: 1, opacity: 1 };
  return held.map((pose, index) => {
    stance = { ...stance, ...pose };
    const { x, y, turn, scale, stretch, opacity } = stance;
    return {
      offset: pose.at / SHOW_MS,
      easing: EASES[held.at(index + 1)?.ease ?? 'out'],
      transform: `translate(${x / 10}em,${y / 10}em) rotate(${turn}deg) scale(${scale * stretch},${scale})`,
      opacity,
    };
  });
}
