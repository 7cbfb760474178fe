import { cardFace } from './art';
import type { CardSpot } from './layout';
import { look } from './look';
import { FLIGHT_MS } from './timing';

const widths = (...scales: number[]): Keyframe[] => scales.map((scale) => ({ transform: `scaleX(${scale})` }));

/** What is drawn of one card: its back, its face, both while it turns, or neither while it cannot be seen. */
export class Sides {
  private back?: HTMLElement;
  private face?: HTMLElement;
  private drawing?: string;
  private turning?: Animation;

  constructor(private readonly card: HTMLElement) {}

  get isBare(): boolean {
    return !this.back && !this.face;
  }

  show({ card, index = 'top', bridge }: CardSpot): void {
    if (!card) {
      this.drop('face');
      this.side('back');
      return;
    }
    if (!this.turning) this.drop('back');
    const drawing = cardFace(card, { index, bridge, decimals: look.peek().decimals });
    if (drawing !== this.drawing) this.side('face').innerHTML = this.drawing = drawing;
  }

  clear(): void {
    this.drop('face');
    this.drop('back');
  }

  /** The face stays blank until `show`, which is due before the card is half-way over. */
  turnUp(delay: number): void {
    const timing = { duration: FLIGHT_MS, delay, fill: 'backwards' } as const;
    this.turning = this.side('back').animate(widths(1, 0, 0), timing);
    this.turning.onfinish = () => this.drop('back');
    this.side('face').animate(widths(0, 0, 1), timing);
  }

  turnDown(): void {
    this.clear();
    this.side('back').animate(widths(0.1, 1), FLIGHT_MS / 2);
  }

  private side(name: 'face' | 'back'): HTMLElement {
    return (this[name] ??= this.card.appendChild(Object.assign(document.createElement('span'), { className: name })));
  }

  private drop(name: 'face' | 'back'): void {
    this[name]?.remove();
    this[name] = undefined;
    if (name === 'face') this.drawing = undefined;
    if (name === 'back' || !this.face) {
      this.turning?.cancel();
      this.turning = undefined;
    }
  }
}
