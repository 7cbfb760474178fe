import { circle, mirrored, moved } from './svg';

const chipSide = (turn: (along: number, out: number) => string): string =>
  [-5.2, -1.2, 2.8].map((at) => turn(at, 7) + turn(at, 10) + turn(at + 2.4, 10) + turn(at + 2.4, 7)).join('') +
  turn(7, 7);

const CHIP =
  'M-7-7' +
  chipSide((along, out) => `L${along} ${-out}`) +
  chipSide((along, out) => `L${out} ${along}`) +
  chipSide((along, out) => `L${-along} ${out}`) +
  chipSide((along, out) => `L${-out} ${-along}`);

/** Filled shapes about 20 units square, centred on the origin. */
export const MARKS: Readonly<Record<string, string>> = {
  C: 'M-1.1 4.2A4.7 4.7 0 1 1-3.9-2.5A4.75 4.75 0 1 1 3.9-2.5A4.7 4.7 0 1 1 1.1 4.2Q1.4 8 4 10H-4Q-1.4 8-1.1 4.2z',
  D: 'M0-10.3Q3.6-4.6 8.4 0Q3.6 4.6 0 10.3Q-3.6 4.6-8.4 0Q-3.6-4.6 0-10.3z',
  H: 'M0 10C-3 5.2-10 1.5-10-4C-10-10.5-2-11.2 0-5C2-11.2 10-10.5 10-4C10 1.5 3 5.2 0 10z',
  S: 'M0-10.2C3-5.8 9.2-3 9.2 2.2C9.2 7.2 3.2 8 1 4.2Q1.3 8 3.8 10H-3.8Q-1.3 8-1 4.2C-3.2 8-9.2 7.2-9.2 2.2C-9.2-3-3-5.8 0-10.2z',
  c: moved(CHIP, 0, 0) + 'zM-3.6-3.6h7.2v7.2h-7.2zM-2.2-2.2h4.4v4.4h-4.4z',
  m:
    'M-7 .6H7V3.5C7 12.2-7 12.2-7 3.5z' +
    mirrored('M.7-6.6H2.5Q7-6.6 7-2V-.8H.7z') +
    'M-.8-6.6Q-.8-10.4 3-10.4H8.5v1.6H3Q.8-8.8 .8-6.6z',
  t:
    'M-10.5-9.2h4.8l.9 2.8H10.2L7.6 2H-2.6l.4 1.3H7.6v2H-3.8L-7.4-6.9h-3.1z' +
    circle(-1.8, 8, 2.1) +
    circle(5.6, 8, 2.1),
  r:
    'M0-5.4Q2.5-5.4 4.3-3.2L4.2 2L2.6 8.2Q0 11.6-2.6 8.2L-4.2 2L-4.3-3.2Q-2.5-5.4 0-5.4z' +
    mirrored(
      'M.6-6.4C2.5-11.5 11-10.5 11-3C11 1.5 8.2 4 5.2 3.2C8 1.2 8.2-3.8 5.2-3.9Q3.2-6.2 .6-6.4z' + circle(2.1, 0, 1),
    ),
  j: 'M-3.5-10h5.2L-4.5 10h-5.2zM4.5-10h5.2L3.5 10h-5.2z',
  sets: 'M0-10L10-5 0 0-10-5zM-10 0l2.5-1.2L0 2.5l7.5-3.7L10 0 0 5zM-10 5l2.5-1.2L0 7.5l7.5-3.7L10 5 0 10z',
  recycle: 'M9 1.5A9 9 0 1 1 5.2-7L8-9.8V-1.5H-.3L3-4.8A6 6 0 1 0 6 1.1z',
  can: 'M-8.5-7.5h5V-10h7v2.5h5V-5h-17zM-7-3.5H7L5.8 10H-5.8zM-3.6-1v8.5h1.6V-1zM-.8-1v8.5h1.6V-1zM2-1v8.5h1.6V-1z',
};

/** A mark `size` units high, centred on (x, y). A negative size turns it upside down. */
export const mark = (name: string, x: number, y: number, size: number): string => moved(MARKS[name], x, y, size / 20);
