import type { JSX } from 'preact';

/** NIBBLE in pixels, with a bite out of the E. */
const ROWS = [
  '##...##.####.######..######..##.....####..',
  '###..##..##..##...##.##...##.##.....##....',
  '####.##..##..##...##.##...##.##.....##....',
  '##.####..##..######..######..##.....#####.',
  '##..###..##..##...##.##...##.##.....##....',
  '##...##..##..##...##.##...##.##.....##....',
  '##...##.####.######..######..######.######',
];
const STRIPES = ['#ffe08a', '#fbc84f', '#f2b134', '#f59a38', '#f58a3c', '#f2704b', '#ef5b5b'];

const rowPath = (row: string, y: number): string =>
  [...row.matchAll(/#+/g)].map((run) => `M${run.index} ${y}h${run[0].length}v.86h-${run[0].length}z`).join('');

export const Logo = (): JSX.Element => (
  <svg class="logo" viewBox="0 0 44 7" role="img" aria-label="Nibble">
    {ROWS.map((row, y) => (
      <path d={rowPath(row, y)} fill={STRIPES[y]} />
    ))}
    <path d="M41 .2h.6v.6H41zM42.6 1.4h.5v.5h-.5zM41.4 2h.4v.4h-.4z" fill={STRIPES[0]} />
  </svg>
);
