import { expect, test } from 'vitest';
import { SMALL_CARD, TOUCH } from '../../src/table/fan';
import { cardRect, overlap } from '../../src/table/layout';
import { roomInLoupe, spreadOut } from '../../src/table/spread';
import { SMALL_LANDSCAPE, STAGES } from '../support/patience-layout';

test.each([...STAGES.filter(({ leftHanded }) => !leftHanded), SMALL_LANDSCAPE])(
  'at $width×$height, a pile of up to 60 fits the loupe, and each card can be read and touched',
  (table) => {
    const room = roomInLoupe(table);
    for (let count = 2; count <= 60; count++) {
      const { cards, height } = spreadOut(count, table);
      expect(cards).toHaveLength(count);
      expect(height).toBeLessThanOrEqual(room.height + 0.01);
      const flawed = cards.filter(
        ({ x, y, width }, index) =>
          width < SMALL_CARD ||
          x + width > room.width + 0.01 ||
          cards.slice(index + 1).some((above) => overlap({ x, y, ...TOUCH }, cardRect(above)) > 0.01),
      );
      expect(flawed).toEqual([]);
    }
  },
);
