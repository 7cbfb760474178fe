import { expect } from 'vitest';
import { INDEX_PLACES, MINIATURE_PLACES } from '../../src/table/art/frame';
import { cardRect, type Layout, overlap, type Viewport } from '../../src/table/layout';

/** What is left for a patience on the four screens, inside the header and the toolbar. */
export const STAGES: readonly Viewport[] = [
  [320, 480],
  [390, 738],
  [714, 390],
  [820, 1074],
].flatMap(([width, height]) => [false, true].map((leftHanded) => ({ width, height, leftHanded })));

export const SMALL_LANDSCAPE: Viewport = { width: 438, height: 320, leftHanded: false };

const PLACES = { ...INDEX_PLACES, ...MINIATURE_PLACES };
/** In hundredths of a card's width, how far its index reaches to the right, if further than a rank in the corner. */
const INDEX_WIDTHS: Partial<Record<string, number>> = { mini: 76, half: 96 };

/** Every card is on the screen, no two piles touch, and each index shows whole and is at least 11 px high. */
export function expectReadable({ cards }: Layout, { width, height }: Viewport) {
  const shown = cards.filter(({ card, inert }) => card && !inert);
  const isPile = (place: string) => /^\d+$/.test(place);
  const flaws = shown.flatMap((spot, order) => {
    const rect = cardRect(spot);
    const { top, height: tall } = PLACES[spot.index ?? 'top'];
    const unit = spot.width / 100;
    const index = { ...rect, width: (INDEX_WIDTHS[spot.index ?? 'top'] ?? 36) * unit, height: (top + tall) * unit };
    const covering = shown.slice(order + 1).filter((above) => {
      const apart = above.place !== spot.place && (isPile(above.place) || isPile(spot.place));
      return overlap(apart ? rect : index, cardRect(above)) >= 0.01;
    });
    return [
      ...(rect.width * rect.height - overlap(rect, { x: 0, y: 0, width, height }) < 0.005
        ? []
        : [`${spot.key} is off screen`]),
      ...(tall * unit >= 11 ? [] : [`${spot.key} is too small`]),
      ...covering.map((above) => `${above.key} is on ${spot.key}`),
    ];
  });
  expect(flaws).toEqual([]);
}
