import { INK, SUIT } from './colours';
import { type CardLook, INDEX_PLACES, onPaper, pictureBox } from './frame';
import { word } from './lettering';
import { pixelArt } from './pixels';
import { SPECIALS } from './special-sprites';
import { centreOf, circle, faded, fill, mirrored, placed, rectangle, repeated, stroke } from './svg';

/** The index of each special card, 20 units square and centred on the origin. */
export const PICTOGRAMS: Readonly<Record<string, string>> = {
  viper:
    stroke('M1-6H-3C-9-6-9 1-3 1H2C8 1 8 8 2 8H-8', SUIT, 3.6) +
    fill('M-1-6Q0-11 4-9.5L8.5-6.8H11v1.4H8.5L4-2.5Q0-1-1-6z' + circle(3.6, -7, 1), SUIT),
  worm: stroke('M-8.5 7C-7-4-2-4-1 3S6 9 6-3', SUIT, 4.2) + fill(circle(6, -5.5, 4.2) + circle(7.2, -6.6, 1.1), SUIT),
  bug:
    fill(mirrored('M.6-3.5H4.5C8 2 6 9.5 .6 10z') + 'M-3.8-4.6a3.8 3.8 0 0 1 7.6 0z', SUIT) +
    stroke(mirrored('M2-7l2.5-2.5M5-1l4-3M6 2.5h3.5M5 6l4 3'), SUIT, 1.6),
  key: stroke(circle(-4.2, -4.2, 4.3) + 'M-1-1l9 9M7.5 7.5l-2 2M3.5 3.5l-2.5 2.5', SUIT, 3),
  punch: fill('M-6.5-7.5H10.5v15h-21v-11zM-7-1h2.2v4.5H-7zM-3-5h2.2v4.5H-3zM1 .5h2.2V5H1zM5.5-4h2.2V.5H5.5z', SUIT),
  hacker: fill(
    'M0-10C7-10 9-1 9 3L5 10H-5L-9 3C-9-1-7-10 0-10zM-6-1Q0-8 6-1Q5 7 0 7.5Q-5 7-6-1z' +
      mirrored('M0-.5H5Q4.5 3 2.5 3T0 .8z'),
    SUIT,
  ),
};

export const isSpecial = (card: string): boolean => Object.hasOwn(SPECIALS, card);

/** A critter, the key, the punch card or a Hacker, glowing on a dark screen. */
export function specialFace(card: string, look: CardLook): string {
  const { caption, sprite } = SPECIALS[card];
  const box = pictureBox(look.index);
  const { top, height } = INDEX_PLACES[look.index];
  const middle = top + height / 2;
  const name =
    look.index === 'side'
      ? word(caption, 19, 39 + caption.length * 7.8, 13, SUIT, true)
      : word(caption, 94 - caption.length * 4.9, middle, 14.5, SUIT);
  const scanLines = repeated(box.height / 4 - 1, (line) => `M${box.x + 3} ${box.y + 4 + line * 4}h${box.width - 6}`);
  const screen = rectangle(box, 6, '#22323f') + stroke(scanLines, '#5fd66f', 1, faded(0.13));
  const picture = pixelArt(sprite, ...centreOf(box), box.width / 25, 2);
  return onPaper(
    screen +
      picture +
      placed(look.index === 'side' ? 19 : 5 + height / 2, middle, height / 21.5, PICTOGRAMS[card]) +
      name,
    INK,
    '#7b8794',
  );
}
