import { afterPaint } from '../ui/after-paint';
import type { CardSpot } from './layout';
import type { Sides } from './sides';
import { BURIED, coverOf } from './stacking';

export interface Drawable {
  readonly spot: CardSpot;
  readonly sides: Sides;
  /** How it flies, if it does. One that is `entering` starts out of sight. */
  readonly flight?: { readonly how: string; readonly takesOffAt: number };
}

/** A card that waits to fly is drawn about so long before it does, which spreads a deal's drawing over its frames. */
const AHEAD_MS = 50;

/** Drawing a card is the slowest part of a move. So one is drawn only if it can be seen, and no sooner than it can. */
export class Painter {
  private later: Drawable[] = [];
  private booked = false;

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
    this.book();
  }

  private book(): void {
    if (this.booked || this.later.length === 0) return;
    this.booked = true;
    afterPaint(() => {
      const soon = performance.now() + AHEAD_MS;
      const canWait = ({ flight }: Drawable): boolean => flight !== undefined && flight.takesOffAt > soon;
      for (const card of this.later) if (!canWait(card)) card.sides.show(card.spot);
      this.later = this.later.filter(canWait);
      this.booked = false;
      this.book();
    });
  }
}
