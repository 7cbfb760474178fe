import { afterPaint } from '../ui/after-paint';
import type { CardSpot } from './layout';
import type { Sides } from './sides';
import { BURIED, coverOf } from './stacking';

export interface Drawable {
  readonly spot: CardSpot;
  readonly sides: Sides;
  /** How it flies, if it does. One that is `entering` starts out of sight. */
  readonly flight?: { readonly how: string };
}

/** Drawing a card is the slowest part of a move. So one is drawn only if it can be seen, and no sooner than it can. */
export class Painter {
  private later: Drawable[] = [];

  /** `cards` go from the bottom up. In an `animated` change, what the first frame can do without is drawn after it. */
  paint(cards: readonly Drawable[], animated: boolean): void {
    const cover = coverOf(
      cards.map(({ spot }) => spot),
      (index) => !cards[index].flight,
    );
    this.later = [];
    cards.forEach((card, index) => {
      const { sides, spot, flight } = card;
      const isUnseen = flight ? flight.how === 'entering' : cover[index] > 0;
      if (!flight && cover[index] >= BURIED) sides.clear();
      else if (animated && (isUnseen || !sides.isBare)) this.later.push(card);
      else sides.show(spot);
    });
    if (this.later.length > 0) afterPaint(this.catchUp);
  }

  private readonly catchUp = (): void => {
    for (const { sides, spot } of this.later.splice(0)) sides.show(spot);
  };
}
