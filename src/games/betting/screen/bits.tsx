import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Point } from '../../../table/layout';
import { look } from '../../../table/look';
import { afterPaint } from '../../../ui/after-paint';
import { seatId } from '../../screen/seat-id';
import './bits.css';
import { type Heap, type Moment, slidesBetween } from './slides';
import { stackPicture } from './stacks';

const SLIDE_MS = 380;

/** A stack that grows with the bits. Slides find it by its `heap`, even while it is empty. */
export function Stack({ bits, heap }: { bits: number; heap: Heap['kind'] }): JSX.Element {
  const __html = useMemo(() => stackPicture(bits), [bits]);
  return <span class="bit-stack" data-heap={heap} dangerouslySetInnerHTML={{ __html }} />;
}

/** The foot of a stack. A showdown has no bets on the table, and its verdict stands for the pot. */
function footOf(heap: Heap, sky: HTMLElement): Point | undefined {
  const selector =
    heap.kind === 'pot'
      ? '[data-heap="pot"], .verdict'
      : `[data-place="${seatId(heap.seat)}"] [data-heap="${heap.kind}"]`;
  const box = sky.closest('.table')?.querySelector(selector)?.getBoundingClientRect();
  const origin = sky.getBoundingClientRect();
  return box && { x: box.x + box.width / 2 - origin.x, y: Math.min(box.bottom, box.y + 40) - origin.y };
}

function slide(sky: HTMLElement, bits: number, from: Point, to: Point, wave: number): void {
  const stack = sky.appendChild(document.createElement('span'));
  stack.className = 'bit-stack';
  stack.innerHTML = stackPicture(bits);
  const at = ({ x, y }: Point): string => `translate(${x}px,${y}px)`;
  const frames = [
    { transform: at(from), opacity: 1 },
    { transform: at(from), offset: wave / (wave + 1.25), easing: 'ease-in-out' },
    { transform: at(to), opacity: 1, offset: (wave + 1) / (wave + 1.25) },
    { transform: at(to), opacity: 0 },
  ];
  const flight = stack.animate(frames, (wave + 1.25) * SLIDE_MS);
  flight.onfinish = flight.oncancel = () => stack.remove();
}

/** Slides stacks from a seat to its bet, from there to the pot, and from the pot to whoever wins it. */
export function BitFlights({ view, facts }: Moment): JSX.Element {
  const layer = useRef<HTMLDivElement>(null);
  const last = useRef({ view, facts });
  useLayoutEffect(() => {
    const waves = slidesBetween(last.current, { view, facts });
    last.current = { view, facts };
    if (look.peek().calm || waves.length === 0) return;
    afterPaint(() => {
      const sky = layer.current;
      if (!sky) return;
      // All is measured before anything is added, so the page is not laid out again in between.
      const measured = waves.map((wave) =>
        wave.flatMap(({ bits, ...ends }) => {
          const [from, to] = [footOf(ends.from, sky), footOf(ends.to, sky)];
          return from && to ? [{ bits, from, to }] : [];
        }),
      );
      for (const [wave, slides] of measured.filter(({ length }) => length > 0).entries())
        for (const { bits, from, to } of slides) slide(sky, bits, from, to, wave);
    });
  }, [view, facts]);
  return <div class="bit-flights" ref={layer} aria-hidden="true" />;
}
