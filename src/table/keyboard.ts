import { cardRect, centreOf, type Layout, type Point } from './layout';

const ARROWS: Readonly<Partial<Record<string, Point>>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/**
 * Moves the focus to the nearest control in an arrow key's direction, by where cards will come to rest. False if the key
 * is no arrow.
 */
export function followArrow(surface: HTMLElement, { cards, places }: Layout, from: string, key: string): boolean {
  const way = ARROWS[key];
  if (!way) return false;
  const centres = new Map([
    ...places.map((place) => [place.id, centreOf(place)] as const),
    ...cards.map((spot) => [spot.key, centreOf(cardRect(spot))] as const),
  ]);
  const here = centres.get(from);
  if (!here) return false;
  const cost = (control: HTMLElement): number => {
    const { x, y } = centres.get(control.dataset.id ?? '') ?? here;
    const ahead = (x - here.x) * way.x + (y - here.y) * way.y;
    const aside = Math.abs((x - here.x) * way.y + (y - here.y) * way.x);
    return ahead > 2 ? ahead + 3 * aside : Infinity;
  };
  const [nearest] = [...surface.querySelectorAll<HTMLElement>('button:not([aria-hidden])')]
    .map((control) => ({ control, cost: cost(control) }))
    .filter((candidate) => candidate.cost < Infinity)
    .sort((a, b) => a.cost - b.cost);
  nearest?.control.focus();
  return true;
}

/** Keeps a keyboard player's place: on a lit target if there is one, else on `id`, else on anything playable. */
export function refocus(surface: HTMLElement, id: string): void {
  const active = document.activeElement;
  if (active !== document.body && !surface.contains(active)) return;
  const find = (selector: string): HTMLElement | null => surface.querySelector<HTMLElement>(selector);
  const same = `[data-id="${CSS.escape(id)}"]`;
  (
    find(`${same}.place.lit`) ??
    find('.place.lit') ??
    find(`${same}:not([aria-hidden])`) ??
    find('[tabindex="0"]')
  )?.focus();
}
