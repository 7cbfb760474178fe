import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { isPatience } from '../../engine/spec';
import type { Line } from '../../host/line';
import type { Finding } from '../../storage/review-record';
import { Icon } from '../../ui/icon';
import { Frame } from '../play/frame';
import '../play/lesson.css';
import { Ticker } from '../play/log';
import { RemarkLine } from '../play/remark';
import type { PlayProps } from '../play/sitting';
import { hasHiddenCards, OpenHands, openLabel } from './open-hands';
import './study-table.css';

export interface Action {
  readonly label: string;
  readonly onClick: () => void;
}

interface Props {
  readonly sitting: PlayProps;
  /** The whole game, and the number of moves after which the table shows it. */
  readonly line: Line;
  readonly at: number;
  readonly heading: string;
  readonly tone?: 'right' | 'wrong';
  readonly mistake?: Finding;
  /** It follows the words or, on a small phone, takes the header's place, as a hint does. */
  readonly why?: string;
  /** Until then, no hand can be turned up. */
  readonly isAnswered: boolean;
  readonly action: Action;
  readonly onBack: () => void;
  /** What is said of the position. */
  readonly children: ComponentChildren;
}

/** A moment of a hand that is over, on the game's own table, with words and buttons below it. */
export function StudyTable(props: Props): JSX.Element {
  const { sitting, line, at, mistake, why, isAnswered, action } = props;
  const { client, screen } = sitting;
  const { reviewing } = screen;
  const [isOpen, setOpen] = useState(false);
  const words = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => words.current?.focus(), []);
  const header = (
    <div class="header">
      <button class="icon-button" aria-label="Back" onClick={props.onBack}>
        <Icon name="back" />
      </button>
      <RemarkLine client={client} />
      {why && (
        <p class="remark hint study-why" aria-hidden="true">
          {why}
        </p>
      )}
      {isPatience(client.spec) ? (
        <p class="title">
          <b>{client.spec.name}</b> <small>Deal {sitting.deal}</small>
        </p>
      ) : (
        <Ticker client={client} />
      )}
    </div>
  );
  const footer = (
    <div class={`lesson ${props.tone ?? ''}`}>
      <div class="lesson-text" ref={words} role="status" tabIndex={0}>
        {props.children} <span class="study-why">{why}</span>
      </div>
      <div class="lesson-steps">
        <h1>{props.heading}</h1>
        {isAnswered && hasHiddenCards(reviewing) && (
          <button class="button" onClick={() => setOpen(true)}>
            {openLabel(line)}
          </button>
        )}
        <button key="action" class={`button study-action ${isAnswered ? 'primary' : ''}`} onClick={action.onClick}>
          {action.label}
        </button>
      </div>
    </div>
  );
  return (
    <div class="studying">
      <Frame {...{ client, screen, header, footer }} />
      {isOpen && (
        <OpenHands
          {...{ line, reviewing, at }}
          home={client.home.value}
          mistakes={mistake ? [mistake] : []}
          onClose={() => setOpen(false)}
        />
      )}
    </div>
  );
}
