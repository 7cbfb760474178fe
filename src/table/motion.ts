import type { CardSpot, Layout, Point } from './layout';
import { FLIGHT_MS } from './timing';

/** Added to the z-index of a card in the air, and twice to one under a finger. */
const ALOFT = 400;
const EASE = 'cubic-bezier(.25,.8,.3,1)';
const DEAL_MS = 700;
/** A new card no further than this from where it comes from is part of that stack, and is simply there. */
const STACK_DEPTH = 5;

type Pose = Pick<CardSpot, 'x' | 'y' | 'width'>;

interface Shown {
  readonly element: HTMLElement;
  spot: CardSpot;
  z: number;
  flight?: { readonly animation: Animation; readonly start: Pose };
  takeOff?: number;
  /** How far a finger has it, or left it, from its spot. */
  offset?: Point;
}

const transform = ({ x, y }: Point, scale = 1): string => `translate(${x}px,${y}px) scale(${scale})`;
const shifted = (point: Point, by: Point): Point => ({ x: point.x + by.x, y: point.y + by.y });
const hasMoved = (a: CardSpot, b: CardSpot): boolean =>
  Math.abs(a.x - b.x) + Math.abs(a.y - b.y) + Math.abs(a.width - b.width) > 0;

function setZ({ element }: Shown, z: number): void {
  element.style.zIndex = String(z);
}

function land(shown: Shown): void {
  clearTimeout(shown.takeOff);
  shown.flight?.animation.cancel();
  shown.flight = undefined;
}

/** Where a card is just now. It is worked out, since asking the browser would force a restyle. */
function poseOf({ spot, flight, offset }: Shown): Pose {
  if (!flight) return { ...shifted(spot, offset ?? { x: 0, y: 0 }), width: spot.width };
  const progress = flight.animation.effect?.getComputedTiming().progress ?? 1;
  const along = (key: keyof Pose): number => flight.start[key] + (spot[key] - flight.start[key]) * progress;
  return { x: along('x'), y: along('y'), width: along('width') };
}

/** A card that is `entering` fades in, and one that goes `aloft` passes over all that lie still. */
function fly(shown: Shown, start: Pose, delay: number, how: 'entering' | 'aloft' | 'sliding'): void {
  land(shown);
  const frames = {
    transform: [transform(start, start.width / shown.spot.width), transform(shown.spot)],
    ...(how === 'entering' && { opacity: [0, 1, 1, 1, 1] }),
  };
  const animation = shown.element.animate(frames, { duration: FLIGHT_MS, delay, easing: EASE, fill: 'backwards' });
  shown.flight = { animation, start };
  animation.onfinish = () => {
    land(shown);
    setZ(shown, shown.z);
  };
  const rise = (): void => setZ(shown, shown.z + (how === 'aloft' ? ALOFT : 0));
  if (how === 'aloft' && delay > 0) shown.takeOff = window.setTimeout(rise, delay);
  else rise();
}

function flip({ element, spot }: Shown, delay: number): void {
  const timing = { duration: FLIGHT_MS, delay, fill: 'backwards' } as const;
  const widths = (...scales: number[]): Keyframe[] => scales.map((scale) => ({ transform: `scaleX(${scale})` }));
  const [back, face] = element.children;
  if (!spot.card) back.animate(widths(0.1, 1), { duration: FLIGHT_MS / 2 });
  else {
    back.classList.add('turning');
    back.animate(widths(1, 0, 0), timing).onfinish = () => back.classList.remove('turning');
    face.animate(widths(0, 0, 1), timing);
  }
}

/** Moves the card elements of one table. Their position and z-index are set here alone, never by rendering. */
export class Motion {
  private cards = new Map<string, Shown>();
  private held: readonly string[] = [];

  constructor(
    private readonly surface: HTMLElement,
    private readonly ghosts: HTMLElement,
  ) {}

  /** Brings every card to its spot: at once without `delays`, or else from wherever it is now. */
  settle(layout: Layout, delays?: ReadonlyMap<string, number>): void {
    const before = this.cards;
    const elements = new Map(
      [...this.surface.querySelectorAll<HTMLElement>('.card')].map((element) => [element.dataset.id, element]),
    );
    const entering = layout.cards.filter(({ key, inert }) => !before.has(key) && !inert);
    this.cards = new Map();
    layout.cards.forEach((spot, index) => {
      const element = elements.get(spot.key);
      if (!element) return;
      const known = before.get(spot.key);
      const shown = known?.element === element ? known : { element, spot, z: 0 };
      const { spot: was, offset } = shown;
      const start = offset || hasMoved(was, spot) ? poseOf(shown) : undefined;
      Object.assign(shown, { spot, z: index + 1 });
      this.cards.set(spot.key, shown);
      if (this.held.includes(spot.key)) return;

      const delay = offset ? 0 : (delays?.get(spot.key) ?? 0) + (spot.delay ?? 0);
      shown.offset = undefined;
      if (shown !== known || start) element.style.transform = transform(spot);
      if (!delays) land(shown);
      else if (shown !== known) {
        const from = spot.from ?? layout.origin;
        const turn = Math.max(0, entering.indexOf(spot)) * Math.min(45, DEAL_MS / entering.length || 0);
        if (Math.hypot(spot.x - from.x, spot.y - from.y) > STACK_DEPTH)
          fly(shown, { ...from, width: spot.width }, delay + (spot.delay === undefined ? turn : 0), 'entering');
      } else {
        if (start) fly(shown, start, delay, offset || spot.place !== was.place ? 'aloft' : 'sliding');
        if (!was.card !== !spot.card) flip(shown, delay);
      }
      if (!shown.flight) setZ(shown, shown.z);
    });
    for (const [key, gone] of before) {
      if (this.cards.has(key)) continue;
      land(gone);
      if (delays) this.sendOff(gone, layout.exits?.[key] ?? gone.spot.from);
    }
  }

  /** Puts cards under a finger that has travelled so far. */
  hold(keys: readonly string[], travel: Point): void {
    this.held = keys;
    for (const key of keys) {
      const shown = this.cards.get(key);
      if (!shown) continue;
      if (!shown.offset) {
        land(shown);
        setZ(shown, shown.z + 2 * ALOFT);
      }
      shown.offset = travel;
      shown.element.style.transform = transform(shifted(shown.spot, travel));
    }
  }

  /** The next `settle` takes the held cards on from where they are. */
  letGo(): void {
    this.held = [];
  }

  shake(key: string): void {
    this.cards.get(key)?.element.animate({ translate: ['0', '-5px', '5px', '-3px', '0'] }, 240);
  }

  /** A picture of a card that has left the table stands in for it on its way out. */
  private sendOff({ element, spot }: Shown, to: Point | undefined): void {
    const ghost = document.createElement('div');
    ghost.className = element.className;
    ghost.style.cssText = element.style.cssText;
    ghost.append(...element.children);
    this.ghosts.append(ghost);
    const frames = [
      { opacity: 1, offset: 0.7 },
      { transform: transform(to ?? spot, to ? 0.7 : 1), opacity: 0 },
    ];
    const leaving = ghost.animate(frames, { duration: to ? FLIGHT_MS * 1.5 : FLIGHT_MS / 2, easing: 'ease-in-out' });
    leaving.onfinish = leaving.oncancel = () => ghost.remove();
  }
}
