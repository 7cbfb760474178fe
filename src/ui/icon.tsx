import type { JSX } from 'preact';

const PATHS = {
  back: 'M15 5l-7 7 7 7',
  forward: 'M9 5l7 7-7 7',
  close: 'M6 6l12 12M18 6L6 18',
  check: 'M5 13l4 4L19 7',
  home: 'M4 11l8-7 8 7v9h-5v-6H9v6H4z',
  undo: 'M9 4L4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-4',
  redo: 'M15 4l5 5-5 5M20 9H10a5.5 5.5 0 0 0 0 11h4',
  hint: 'M9 17v-1.5A6.5 6.5 0 1 1 15 15.5V17zM10 21h4',
  coach: 'M12 3a9 9 0 1 0 .01 0zM16 8l-2.5 5.5L8 16l2.5-5.5z',
  menu: 'M4 6h16M4 12h16M4 18h16',
  skip: 'M4 6l7 6-7 6zM13 6l7 6-7 6z',
  play: 'M7 4l13 8-13 8z',
  pause: 'M8 5v14M16 5v14',
  stop: 'M6 6h12v12H6z',
  plus: 'M12 5v14M5 12h14',
  restart: 'M4 4v5h5M4.5 9A8.2 8.2 0 1 1 4.5 15',
  flag: 'M5 21V4h13l-3 4.5 3 4.5H5',
  share: 'M12 15V3M8 7l4-4 4 4M8 11H5v10h14V11h-3',
  link: 'M10 14l4-4M11 6l1-1a5 5 0 0 1 7 7l-1 1M13 18l-1 1a5 5 0 0 1-7-7l1-1',
  book: 'M12 6Q8 3 3 5v14q5-2 9 1 4-3 9-1V5q-5-2-9 1v14',
  lesson: 'M2 9l10-5 10 5-10 5zM6 11v6q6 4 12 0v-6',
  settings: 'M4 7h8M18 7h2M4 17h2M12 17h8M15 4a3 3 0 1 0 .01 0zM9 14a3 3 0 1 0 .01 0z',
  history: 'M12 3a9 9 0 1 0 .01 0zM12 7v5l3 3',
  chart: 'M5 20v-7M12 20V4M19 20V9',
  calendar: 'M4 6h16v15H4zM4 11h16M8 3v4M16 3v4',
  cards: 'M9 3h11v15H9zM5 7v14h11',
  words: 'M3 19L8 5l5 14M5 14h6M21 11v8M21 15a3 3.5 0 1 0 0 .01',
  info: 'M12 3a9 9 0 1 0 .01 0zM12 11v6M12 7.5v.01',
  install: 'M12 3v12M7 10l5 5 5-5M4 20h16',
  eye: 'M2 12q10-13 20 0-10 13-20 0zM12 9.5a2.5 2.5 0 1 0 .01 0z',
  trash: 'M4 7h16M9 7V4h6v3M6 7l1 14h10l1-14',
  trophy: 'M7 4h10v6a5 5 0 0 1-10 0zM7 6H3q0 6 4 6M17 6h4q0 6-4 6M12 15v5M8 20h8',
  flame: 'M12 2q1 4 4.5 7.5T19 15a7 7 0 0 1-14 0q0-3 2.5-5.5Q8 12 10 12.5 8.5 6 12 2z',
  person: 'M12 4a4 4 0 1 0 .01 0zM4 21q1-6 8-6t8 6',
  scan: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5M9 9h6v6H9z',
  bot: 'M4 8h16v12H4zM12 8V4M9 13v2M15 13v2',
} as const;

export type IconName = keyof typeof PATHS;

export const Icon = ({ name }: { name: IconName }): JSX.Element => (
  <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
    <path d={PATHS[name]} />
  </svg>
);
