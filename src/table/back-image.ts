import { cardBack } from './art';
import type { Deck } from './art/lettering';

const images = new Map<Deck, string>();

/** A deck's back as a CSS image. Each card's style parses it anew, so it is a short blob address and no data URL. */
export function backImage(deck: Deck): string {
  const drawing = (): Blob =>
    new Blob([cardBack(deck).replace('<svg', '<svg xmlns="http://www.w3.org/2000/svg"')], { type: 'image/svg+xml' });
  const image = images.get(deck) ?? `url(${URL.createObjectURL(drawing())})`;
  images.set(deck, image);
  return image;
}
