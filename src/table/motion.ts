import type { CardSpot, Layout, Point } from './layout';
import { Painter } from './painter';
import { Sides } from './sides';
import { BURIED, coverOf, levelsOf, liesExactlyOn } from './stacking';
import { FLIGHT_MS } from './timing';

/** Added to the z-index of a card in the air, and twice to one under a finger. */
const ALOFT = 100_000_000;
const EASE = 'cubic-bezier(.25,.8,.3,1)';
const DEAL_MS = 700;
/** A new card no further than this from where it comes from is part of that stack, and is simply there. */
const STACK_DEPTH = 5;
/** When more than these leave at once the table is being cleared, and only those with an exit are seen to go. */
const MOST_FADING = 8;

type Pose = Pick<CardSpot, 'x' | 'y' | 'width'>;
/** A card that is `entering` fades in, and one that goes `aloft` passes over all that lie still. */
type Manner = 'entering' | 'aloft' | 'sliding';

interface Shown {
  readonly element: HTMLElement;
  readonly sides: Sides;
  spot: CardSpot;
  z: number;
  flight?: { readonly animation: Animation; readonly start: Pose; readonly how: Manner; readonly takesOffAt: number };
  takeOff?: number;
  /** How far a finger has it, or left it, from its spot. */
  offset?: Point;
}

const transform = ({ x, y }: Point, scale = 1): string => `translate(${x}px,${y}px) scale(${scale})`;
const shifted = (point: Point, by: Point): Point => ({ x: point.x + by.x, y: point.y + by.y });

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

function fly(shown: Shown, start: Pose, delay: number, how: Manner): void {
  land(shown);
  const frames = {
    transform: [transform(start, start.width / shown.spot.width), transform(shown.spot)],
    ...(how === 'entering' && { opacity: [0, 1, 1, 1, 1] }),
  };
  const animation = shown.element.animate(frames, { duration: FLIGHT_MS, delay, easing: EASE, fill: 'backwards' });
  shown.flight = { animation, start, how, takesOffAt: performance.now() + delay };
  animation.onfinish = () => {
    land(shown);
    setZ(shown, shown.z);
  };
  const rise = (): void => setZ(shown, shown.z + (how === 'aloft' ? ALOFT : 0));
  if (how === 'aloft' && delay > 0) shown.takeOff = window.setTimeout(rise, delay);
  else rise();
}

/** Moves the card elements of one table. Their position, z-index and sides are set here alone, never by rendering. */
export class Motion {
  private cards = new Map<string, Shown>();
  private held: readonly string[] = [];
  private readonly painter = new Painter();

  constructor(
    private readonly surface: HTMLElement,
    private readonly ghosts: HTMLElement,
  ) {}

  /** Brings every card to its spot: at once without `delays`, or else from wherever it is now. */
  settle(layout: Layout, delays?: ReadonlyMap<string, number>): void {
    const before = this.cards;
    const entering = layout.cards.filter(({ key }) => !before.has(key));
    const dealt = entering.filter(({ inert }) => !inert);
    const cover = coverOf(layout.cards);
    const levels = levelsOf(layout.cards, ({ key, place }) => {
      const known = before.get(key);
      return before.size === 0 ? 0 : known?.spot.place === place ? known.z : undefined;
    });
    const elements = entering.length > 0 ? this.cardElements() : undefined;
    this.cards = new Map();
    layout.cards.forEach((spot, index) => {
      const element = elements?.get(spot.key);
      const shown = before.get(spot.key) ?? (element && { element, sides: new Sides(element), spot, z: 0 });
      if (!shown) return;
      const { spot: was, z: oldZ, offset } = shown;
      const isNew = !before.has(spot.key);
      const start = offset || !liesExactlyOn(was, spot) ? poseOf(shown) : undefined;
      shown.spot = spot;
      shown.z = levels[index];
      this.cards.set(spot.key, shown);
      if (this.held.includes(spot.key)) return;

      const delay = offset ? 0 : (delays?.get(spot.key) ?? 0) + (spot.delay ?? 0);
      const staysUnseen = !isNew && shown.sides.isBare && !shown.flight && cover[index] >= BURIED && delay === 0;
      const wasRaised = offset !== undefined || shown.flight !== undefined;
      shown.offset = undefined;
      if (isNew || start) shown.element.style.transform = transform(spot);
      if (!delays) land(shown);
      else if (isNew) {
        const from = spot.from ?? layout.origin;
        const turn = Math.max(0, dealt.indexOf(spot)) * Math.min(45, DEAL_MS / dealt.length || 0);
        if (Math.hypot(spot.x - from.x, spot.y - from.y) > STACK_DEPTH)
          fly(shown, { ...from, width: spot.width }, delay + (spot.delay === undefined ? turn : 0), 'entering');
      } else if (!staysUnseen) {
        if (start) fly(shown, start, delay, offset || spot.place !== was.place ? 'aloft' : 'sliding');
        if (spot.card && !was.card) shown.sides.turnUp(delay);
        else if (was.card && !spot.card) shown.sides.turnDown();
      }
      if (!shown.flight && (wasRaised || shown.z !== oldZ)) setZ(shown, shown.z);
    });
    // A deal is drawn at once, which keeps its frames even.
    this.painter.paint([...this.cards.values()], delays !== undefined && before.size > 0);

    const gone = [...before].filter(([key]) => !this.cards.has(key));
    for (const [key, shown] of gone) {
      land(shown);
      const exit = layout.exits?.[key];
      if (delays && !shown.sides.isBare && (exit || gone.length <= MOST_FADING))
        this.sendOff(shown, exit ?? shown.spot.from);
    }
  }

  /** Says that `layout` is about to be settled: its new cards wait, undrawn, on their spots, and the table is not at rest. */
  expect(layout: Layout): void {
    const entering = layout.cards.filter(({ key, card }) => card && !this.cards.has(key));
    const elements = entering.length > 0 ? this.cardElements() : undefined;
    for (const spot of entering) elements?.get(spot.key)?.style.setProperty('transform', transform(spot));
    this.surface.animate(null, FLIGHT_MS);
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

  private cardElements(): Map<string | undefined, HTMLElement> {
    return new Map([...this.surface.querySelectorAll<HTMLElement>('.card')].map((card) => [card.dataset.id, card]));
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
