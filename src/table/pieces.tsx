import { Component, type ComponentChildren, type JSX } from 'preact';
import { cardName } from '../cards/names';
import { capitalised } from '../engine/words';
import { boxStyle, CARD_RATIO, type CardSpot, type PlaceSpot } from './layout';

interface Control {
  /** Class names for how it stands out. */
  readonly states: string;
  /** The move that a tap on it commits. */
  readonly move?: string;
  readonly playable: boolean;
}

/** The card or place that an element is, or is part of. */
export const idOf = (target: EventTarget | null): string | undefined =>
  target instanceof Element ? target.closest<HTMLElement>('[data-id]')?.dataset.id : undefined;

const spoken = (...parts: (string | undefined | false)[]): string => capitalised(parts.filter(Boolean).join(', '));

export const cardLabel = (spot: CardSpot, place: PlaceSpot | undefined): string =>
  spoken(spot.card ? (spot.name ?? cardName(spot.card)) : 'face-down card', place?.name, spot.note);

interface CardProps extends Control {
  readonly id: string;
  readonly card: string | null;
  readonly width: number;
  readonly label: string;
  readonly inert?: boolean;
  readonly copy?: boolean;
  readonly lifted: boolean;
  readonly badge?: string;
  readonly tilt?: number;
}

/** A card as a control. `Motion` places it and draws its sides. */
export class Card extends Component<CardProps> {
  override shouldComponentUpdate(next: CardProps): boolean {
    return (Object.keys(next) as (keyof CardProps)[]).some((name) => next[name] !== this.props[name]);
  }

  override render(props: CardProps): JSX.Element {
    const { id, card, width, states, move, label, inert, copy, playable, lifted, badge, tilt } = props;
    return (
      <button
        class={`card ${card ? 'up' : 'down'} ${inert ? 'inert' : ''} ${copy ? 'copy' : ''} ${states}`}
        style={{ width: `${width}px`, height: `${width * CARD_RATIO}px`, '--tilt': tilt && `${tilt}deg` }}
        data-id={id}
        data-card={copy ? undefined : (card ?? undefined)}
        data-move={move}
        data-badge={badge}
        aria-label={label}
        aria-hidden={inert || undefined}
        aria-pressed={lifted || undefined}
        tabIndex={playable ? 0 : -1}
      />
    );
  }
}

interface PlaceProps extends Control {
  readonly spot: PlaceSpot;
  readonly lit: boolean;
  readonly children: ComponentChildren;
}

export function Place({ spot, lit, states, move, playable, children }: PlaceProps): JSX.Element {
  const details = [spot.note, lit && 'a place it can go', states.includes('hinted') && 'suggested'];
  return (
    <button
      class={`place ${spot.slot ? 'slot' : ''} ${lit ? 'lit' : ''} ${states}`}
      style={boxStyle(spot)}
      data-id={spot.id}
      data-place={spot.id}
      data-move={move}
      aria-label={spot.captioned ? undefined : spoken(spot.name, ...details)}
      tabIndex={playable || lit ? 0 : -1}
    >
      {spot.mark && <span class="mark" dangerouslySetInnerHTML={{ __html: spot.mark }} />}
      {children}
      {spot.captioned && <span class="unseen">, {spoken(...details)}</span>}
    </button>
  );
}
