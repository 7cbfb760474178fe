import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { backImage } from './back-image';
import { listenForGestures } from './gestures';
import { Grasp, type Scene, type TableEvents } from './grasp';
import { followArrow, refocus } from './keyboard';
import type { CardSpot, Layout, PlaceSpot } from './layout';
import { look } from './look';
import { Loupe } from './loupe';
import { Motion } from './motion';
import { gripOf, type Offer, offersFrom, onTheWay, placeAt, tapped } from './offers';
import { Card, cardLabel, idOf, Place } from './pieces';
import './table.css';
import { type Showing, useMotion } from './use-motion';
import { useSize } from './use-size';

export interface TableProps<View, Laid extends Layout> extends TableEvents, Showing<View, Laid> {
  readonly offers: readonly Offer[];
  /** An offer to point out, as advice or as a warning. */
  readonly pointedOut?: { readonly offer: Offer; readonly warning?: boolean };
  /** An offer that has been taken, and whose outcome is not known yet. */
  readonly sent?: Offer;
  /** What looks lifted though it has been let go, so that the table need not change just yet. */
  readonly stillLifted?: string;
  /** A sentence about a card, for a long press. */
  readonly explain?: (card: string) => string | undefined;
  /** What to draw in a place. It lies inside a button, so it holds no controls. */
  readonly renderPlace?: (place: PlaceSpot, layout: Laid) => ComponentChildren;
  /** What to draw beneath the places and cards, positioned absolutely. It is not spoken. */
  readonly underlay?: (layout: Laid) => ComponentChildren;
  /** What to lay over the cards, positioned absolutely. It may hold controls. */
  readonly overlay?: (layout: Laid) => ComponentChildren;
}

/** A click this soon after a pointer is that pointer's own, and the gesture has been dealt with. */
const CLICK_ECHO_MS = 600;
const NO_CARDS: Layout = { deck: 'standard', cards: [], places: [], origin: { x: 0, y: 0 } };

/** Each place and then its cards. */
function inReadingOrder(places: readonly PlaceSpot[], cards: readonly CardSpot[]): (PlaceSpot | CardSpot)[] {
  const groups = new Map<string, (PlaceSpot | CardSpot)[]>(places.map((place) => [place.id, [place]]));
  const placeless: CardSpot[] = [];
  for (const spot of cards) (groups.get(spot.place) ?? placeless).push(spot);
  return [...groups.values(), placeless].flat();
}

/** Draws a layout, animates the change from the one before, and turns gestures into offers. It knows no game. */
export function Table<View, Laid extends Layout>(props: TableProps<View, Laid>): JSX.Element {
  const { view, arrange, offers, pointedOut, sent } = props;
  const surface = useRef<HTMLDivElement>(null);
  const ghosts = useRef<HTMLDivElement>(null);
  const size = useSize(surface);
  const { leftHanded } = look.value;
  const viewport = useMemo(() => size && { ...size, leftHanded }, [size, leftHanded]);
  const laid = useMemo(() => viewport && arrange(view, viewport), [arrange, view, viewport]);
  const layout = useMemo(() => onTheWay(laid ?? NO_CARDS, sent), [laid, sent?.move]);
  const scene: Scene = { ...props, layout };
  const [grasp] = useState(() => new Grasp(scene));
  grasp.scene = scene;
  const keyboardAt = useRef<string | undefined>(undefined);
  const pointerAt = useRef(-Infinity);

  useLayoutEffect(() => {
    if (!surface.current || !ghosts.current) return undefined;
    grasp.motion = new Motion(surface.current, ghosts.current);
    return listenForGestures(surface.current, grasp);
  }, [grasp]);

  const dragged = grasp.dragged.value;
  const cards = useMotion(grasp, props, layout, viewport);
  useLayoutEffect(() => grasp.putDown(), [view]);

  const lifted = grasp.lifted.value ?? props.stillLifted;
  const inspected = grasp.inspected.value;
  useLayoutEffect(() => {
    if (surface.current && keyboardAt.current !== undefined) refocus(surface.current, keyboardAt.current);
  }, [layout, lifted, inspected]);

  const held = offersFrom(offers, dragged ?? lifted);
  const playable = new Set(offers.filter(({ minor }) => !minor).map(gripOf));
  const pointing = pointedOut?.warning ? 'warned' : 'hinted';
  const moveOf = (id: string): string | undefined => tapped(layout, offers, id, lifted)?.move;

  const renderCard = (spot: CardSpot): JSX.Element => {
    const { key, card, width, inert, copy, badge, tilt, tone } = spot;
    const isHeld = key === (dragged ?? lifted) || held[0]?.cards.includes(key);
    const states = [
      tone,
      isHeld && (dragged ? 'dragged' : 'lifted'),
      sent?.cards.includes(key) && 'lifted',
      pointedOut?.offer.cards.includes(key) && pointing,
    ];
    return (
      <Card
        key={key}
        {...{ id: key, card, width, inert, copy, badge, tilt, lifted: key === lifted }}
        label={cardLabel(spot, placeAt(layout, spot.place))}
        states={states.filter(Boolean).join(' ')}
        playable={playable.has(key)}
        move={playable.has(key) && !copy ? moveOf(key) : undefined}
      />
    );
  };

  const renderPlace = (spot: PlaceSpot): JSX.Element => {
    const { id } = spot;
    const states = [
      (grasp.over.value ?? sent?.target) === id && 'over',
      id === lifted && 'lifted',
      pointedOut?.offer.target === id && pointing,
    ];
    return (
      <Place
        key={id}
        spot={spot}
        lit={held.some(({ target }) => target === id)}
        states={states.filter(Boolean).join(' ')}
        playable={playable.has(id)}
        move={moveOf(id)}
      >
        {laid && props.renderPlace?.(spot, laid)}
      </Place>
    );
  };

  const onPointer = (event: PointerEvent): void => {
    pointerAt.current = event.timeStamp;
    keyboardAt.current = undefined;
  };

  // Keyboards and screen readers click with no pointer.
  const onClick = (event: MouseEvent): void => {
    const id = idOf(event.target);
    if (id === undefined || (event.detail > 0 && event.timeStamp - pointerAt.current < CLICK_ECHO_MS)) return;
    keyboardAt.current = id;
    grasp.choose(id);
  };

  const onKeyDown = (event: KeyboardEvent): void => {
    const id = idOf(event.target);
    if (id === undefined || !surface.current) return;
    if (event.key === 'Escape') grasp.putDown();
    else if (event.key === 'i') grasp.inspect((keyboardAt.current = id));
    else if (event.key === 'Enter' && event.shiftKey && playable.has(id)) {
      // The way to a move other than the obvious one.
      keyboardAt.current = grasp.lifted.value = id;
      event.preventDefault();
    } else if (followArrow(surface.current, layout, id, event.key)) {
      keyboardAt.current = idOf(document.activeElement);
      event.preventDefault();
    }
  };

  const onSpreadChoice = (key: string): void => {
    if (keyboardAt.current !== undefined) keyboardAt.current = key;
    grasp.choose(key);
  };

  useLayoutEffect(() => {
    if (inspected === undefined) return undefined;
    const close = ({ target }: Event): void => {
      if (!(target instanceof Element && target.closest('.surface, .loupe'))) grasp.putDown();
    };
    addEventListener('pointerdown', close);
    return () => removeEventListener('pointerdown', close);
  }, [inspected]);

  return (
    <div class="table" style={{ '--back': backImage(layout.deck) }}>
      {laid && props.underlay && (
        <div class="underlay" aria-hidden="true">
          {props.underlay(laid)}
        </div>
      )}
      <div
        class="surface"
        ref={surface}
        role="group"
        aria-label="Table"
        onPointerDown={onPointer}
        onPointerUp={onPointer}
        {...{ onClick, onKeyDown }}
      >
        {inReadingOrder(layout.places, cards).map((spot) => ('key' in spot ? renderCard(spot) : renderPlace(spot)))}
      </div>
      <div class="ghosts" ref={ghosts} aria-hidden="true" />
      <div class="overlay">{laid && props.overlay?.(laid)}</div>
      {inspected !== undefined && size && (
        <Loupe
          {...{ layout, playable }}
          table={size}
          id={inspected}
          explain={props.explain}
          onChoose={onSpreadChoice}
          onClose={() => grasp.putDown()}
        />
      )}
    </div>
  );
}
