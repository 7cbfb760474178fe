import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { isDraw, type Seat } from '../../engine/game';
import { isPatience } from '../../engine/spec';
import { counted, does, together } from '../../engine/words';
import type { Help } from '../../client/help';
import type { Client } from '../../client/client';
import type { Sitting } from '../../client/join';
import { look } from '../../table/look';
import { duration } from '../../ui/format';
import { Icon } from '../../ui/icon';
import { navigate } from '../../ui/navigation';
import { notice, tell } from '../notices';
import { cue } from './announcer';
import { Celebration } from './celebration';
import { REWIND } from './coach-sheet';
import { Earned } from './earned';
import { LadderNews } from './ladder-news';
import type { PlayProps } from './sitting';
import { restart, restartLabel } from './menu';
import { ShareSheet, shareChallenge } from './share-sheet';
import { Standings } from './standings';
import { Tool } from './toolbar';
import { useShown } from './use-shown';
import './ending.css';

interface Props extends Omit<PlayProps, 'deal'> {
  /** A table with other phones has its own ways on from a result. */
  readonly instead?: Pick<PanelProps, 'news' | 'buttons'>;
  readonly help: Help;
  readonly onGiveUp: () => void;
}

interface PanelProps {
  /** A result lies over the table. A dead end lies below it, since its cards can still be played. */
  readonly kind: 'result' | 'dead-end';
  readonly title: string;
  readonly note: ComponentChildren;
  /** Its room is kept from the start, so that no button moves as it arrives. */
  readonly news?: ComponentChildren;
  readonly buttons: ComponentChildren;
  readonly onClose: () => void;
  /** Where there is too little room, these scroll and the buttons stay. */
  readonly children?: ComponentChildren;
}

/** It leaves the toolbar and the swipes working. */
function Panel({ kind, title, note, news, buttons, onClose, children }: PanelProps): JSX.Element {
  const panel = useRef<HTMLElement>(null);
  useLayoutEffect(() => panel.current?.focus(), []);
  return (
    <section class={`ending ${kind} ${children ? 'detailed' : ''}`} ref={panel} tabIndex={-1} aria-label={title}>
      <div class="ending-head">
        <h2>{title}</h2>
        <p class="soft">{note}</p>
      </div>
      {children && (
        <div class="ending-details stack" tabIndex={0}>
          {children}
        </div>
      )}
      {news}
      <div class="row">{buttons}</div>
      <button class="icon-button" aria-label="Close" onClick={onClose}>
        <Icon name="close" />
      </button>
    </section>
  );
}

function winnerHere({ shown, here, names }: Client): Seat | undefined {
  const { winners } = shown.value;
  return isDraw(winners, names.length) ? undefined : winners.find((seat) => here.includes(seat));
}

const isWin = (client: Client): boolean => winnerHere(client) !== undefined;

function headline(client: Client): string {
  const { winners, givenUp } = client.shown.value;
  const names = winners.map((seat) => client.names[seat]);
  if (givenUp) return 'Game given up';
  if (names.length === 0) return 'No move is left';
  if (isDraw(winners, client.names.length)) return 'A draw';
  const said = names.length === 1 ? does(names[0], 'win') : `${together(names)} win`;
  return isWin(client) ? `${said}!` : said;
}

/** Out of a patience that is blocked or at a dead end. */
const WaysBack = ({ client, ask, help }: Sitting & { help: Help }): JSX.Element => (
  <>
    <button class="button" onClick={() => client.undo()}>
      Undo
    </button>
    <button class="button" onClick={() => help.rewind()}>
      {REWIND}
    </button>
    <button class="button" onClick={() => restart({ client, ask })}>
      {restartLabel(client)}
    </button>
  </>
);

function Result({ client, ask, screen: { Summary }, help, isChallenge, instead }: Props): JSX.Element {
  const [isSharing, setSharing] = useState(false);
  const { cursor, scores, canUndo, isClosed } = client.shown.value;
  const { id, elapsed, assisted } = client.status.value;
  const alone = isPatience(client.spec);
  const people = client.people.length;
  const score = alone && !isWin(client) && `${counted(scores[0], client.spec.scoreUnit)} home`;
  const facts = [score, counted(cursor, 'move'), duration(elapsed), assisted && 'assisted'];
  const news = people > 0 && (
    <div class="ending-news">
      <Earned {...{ client, isChallenge }} />
      {people === 1 && <LadderNews client={client} />}
    </div>
  );
  const buttons = (
    <>
      {canUndo && <WaysBack {...{ client, ask, help }} />}
      <div class="ending-onward">
        {people > 0 && <Tool icon="chart" label="Review" onClick={() => navigate(`#/review/${id}`)} />}
        <Tool icon="share" label="Share" onClick={() => (people === 1 ? shareChallenge(client) : setSharing(true))} />
        {isClosed && <Tool icon="restart" label={restartLabel(client)} onClick={() => restart({ client, ask })} />}
        <button class="button primary" onClick={() => navigate(`#/${client.spec.id}/new`, { replace: true })}>
          New deal
        </button>
      </div>
    </>
  );
  return (
    <>
      <Panel
        kind="result"
        title={headline(client)}
        note={facts.filter(Boolean).join(' · ')}
        {...(instead ?? { news, buttons })}
        onClose={() => (client.summaryOpen.value = false)}
      >
        {(!alone || Summary) && (
          <>
            {!alone && <Standings client={client} />}
            {Summary && <Summary client={client} />}
          </>
        )}
      </Panel>
      {isSharing && <ShareSheet {...{ client, ask }} onClose={() => setSharing(false)} />}
    </>
  );
}

function DeadEnd({ client, ask, help, onGiveUp }: Props): JSX.Element | null {
  const [dismissed, setDismissed] = useState(false);
  if (dismissed) return null;
  const buttons = (
    <>
      {client.shown.value.canUndo && <WaysBack {...{ client, ask, help }} />}
      <button class="button primary" onClick={onGiveUp}>
        Give up
      </button>
    </>
  );
  return (
    <Panel
      kind="dead-end"
      title="A dead end"
      note={client.spec.deadEnd}
      buttons={buttons}
      onClose={() => setDismissed(true)}
    />
  );
}

/** Once for each win that comes about on this page, it has its moment as the summary opens. */
function WinMoment({ client, screen }: Props): JSX.Element | null {
  const over = client.over.value;
  const [isOwed, setOwed] = useState(!over);
  const seat = isOwed && over && client.summaryOpen.value ? winnerHere(client) : undefined;
  const isDue = seat !== undefined;
  useLayoutEffect(() => {
    if (!isDue) return undefined;
    cue('win');
    return () => setOwed(false);
  }, [isDue]);
  useLayoutEffect(() => void (over || setOwed(true)), [over]);

  if (seat === undefined || look.peek().calm) return null;
  const { view, scores } = client.shown.value;
  return (
    <Celebration
      headline={headline(client)}
      compose={() => screen.celebration({ view, seat, score: scores[seat] })}
      onEnd={() => setOwed(false)}
    />
  );
}

/** Returns a function that takes the notice down, unless another has taken its place. */
function tellOfChallenge({ spec }: Client): () => void {
  tell(
    `A challenge, with the same ${isPatience(spec) ? 'cards' : 'cards and rivals'}. You will see both results at the end.`,
    true,
  );
  const told = notice.peek();
  return () => void (notice.peek() === told && (notice.value = undefined));
}

/** The end of a game: its summary, the celebration of a win, or word of a dead end. */
export function Ending(props: Props): JSX.Element {
  const { client, screen, isChallenge } = props;
  const over = client.over.value;
  const deadEnd = useShown(client, (shown) => shown.deadEnd);
  const isDue = over && (client.shown.value.givenUp || (!screen.opensSummary && client.playback.isRested.value));
  useEffect(() => void (isDue && (client.summaryOpen.value = true)), [isDue]);
  useLayoutEffect(() => (isChallenge && !over ? tellOfChallenge(client) : undefined), [over]);

  // The result has the focus from the start, under the celebration, so that a screen reader tells it at once.
  return (
    <>
      <WinMoment {...props} />
      {over ? client.summaryOpen.value && <Result {...props} /> : deadEnd && <DeadEnd {...props} />}
    </>
  );
}
