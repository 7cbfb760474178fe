import { expect } from 'vitest';
import { INDEX_PLACES } from '../../src/table/art/frame';
import { cardRect, type Layout, overlap, type Viewport } from '../../src/table/layout';

/** What is left for a patience on the four screens, inside the header and the toolbar. */
export const STAGES: readonly Viewport[] = [
  [320, 480],
  [390, 738],
  [714, 390],
  [820, 1074],
].flatMap(([width, height]) => [false, true].map((leftHanded) => ({ width, height, leftHanded })));

/** Every card is on the screen, no two piles touch, and each index shows whole and is at least 11 px high. */
export function expectReadable({ cards }: Layout, { width, height }: Viewport) {
  const shown = cards.filter(({ card, inert }) => card && !inert);
  for (const spot of shown) {
    const rect = cardRect(spot);
    expect(overlap(rect, { x: 0, y: 0, width, height }), spot.key).toBeCloseTo(rect.width * rect.height);
    const { top, height: tall } = INDEX_PLACES[spot.index ?? 'top'];
    const unit = spot.width / 100;
    expect(tall * unit).toBeGreaterThanOrEqual(11);
    const index = { x: spot.x, y: spot.y, width: 36 * unit, height: (top + tall) * unit };
    for (const above of shown.slice(shown.indexOf(spot) + 1)) {
      const isPile = (place: string) => /^\d+$/.test(place);
      const apart = above.place !== spot.place && (isPile(above.place) || isPile(spot.place));
      expect(overlap(apart ? rect : index, cardRect(above)), `${above.key} on ${spot.key}`).toBeLessThan(0.01);
    }
  }
}
