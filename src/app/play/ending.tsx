import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { isDraw, type Seat } from '../../engine/game';
import { isPatience } from '../../engine/spec';
import { capitalised, counted, does, grouped, listed, together } from '../../engine/words';
import type { Help } from '../../client/help';
import type { Client } from '../../client/client';
import type { Sitting } from '../../client/join';
import { look } from '../../table/look';
import { duration } from '../../ui/format';
import { Icon } from '../../ui/icon';
import { navigate } from '../../ui/navigation';
import { cue } from './announcer';
import { Celebration } from './celebration';
import { REWIND } from './coach-sheet';
import { LadderNews } from './ladder-news';
import type { PlayProps } from './sitting';
import { restart, restartLabel } from './menu';
import { useShown } from './use-shown';
import './ending.css';

interface Props extends PlayProps {
  readonly help: Help;
  readonly onGiveUp: () => void;
}

interface PanelProps {
  /** A result lies over the table. A dead end lies below it, since its cards can still be played. */
  readonly kind: 'result' | 'dead-end';
  readonly title: string;
  readonly note: ComponentChildren;
  readonly buttons: ComponentChildren;
  readonly onClose: () => void;
  /** Where there is too little room, these scroll and the buttons stay. */
  readonly children?: ComponentChildren;
}

/** It leaves the toolbar and the swipes working. */
function Panel({ kind, title, note, buttons, onClose, children }: PanelProps): JSX.Element {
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

function Standings({ client }: { client: Client }): JSX.Element {
  const { scores } = client.shown.value;
  const winners = isDraw(client.shown.value.winners, scores.length) ? [] : client.shown.value.winners;
  const teams = client.spec.teams ?? scores.map((_, seat) => [seat]);
  const rank = ([seat]: readonly Seat[]): number => (winners.includes(seat) ? Infinity : scores[seat]);
  return (
    <table class="figures">
      <thead>
        <tr>
          <th>{client.spec.teams ? 'Side' : 'Player'}</th>
          <th>{capitalised(client.spec.scoreUnit)}s</th>
        </tr>
      </thead>
      <tbody>
        {teams
          .toSorted((a, b) => rank(b) - rank(a) || 0)
          .map((team) => (
            <tr>
              <td>
                {listed(team.map((seat) => client.names[seat].text))}{' '}
                {winners.includes(team[0]) && <strong class="winner">{team.length > 1 ? 'winners' : 'winner'}</strong>}
              </td>
              <td>{grouped(scores[team[0]])}</td>
            </tr>
          ))}
      </tbody>
    </table>
  );
}

const Restart = (sitting: Sitting): JSX.Element => (
  <button class="button" onClick={() => restart(sitting)}>
    {restartLabel(sitting.client)}
  </button>
);

/** Out of a patience that is blocked or at a dead end. */
const WaysBack = ({ client, ask, help }: Sitting & { help: Help }): JSX.Element => (
  <>
    <button class="button" onClick={() => client.undo()}>
      Undo
    </button>
    <button class="button" onClick={() => help.rewind()}>
      {REWIND}
    </button>
    <Restart {...{ client, ask }} />
  </>
);

function Result({ client, ask, screen: { Summary }, help }: Props): JSX.Element {
  const { cursor, scores, canUndo, isClosed } = client.shown.value;
  const { elapsed, assisted } = client.status.value;
  const alone = isPatience(client.spec);
  const score = alone && !isWin(client) && `${counted(scores[0], client.spec.scoreUnit)} home`;
  const facts = [score, counted(cursor, 'move'), duration(elapsed), assisted && 'assisted'];
  const buttons = (
    <>
      {canUndo && <WaysBack {...{ client, ask, help }} />}
      {isClosed && <Restart {...{ client, ask }} />}
      <button class="button primary" onClick={() => navigate(`#/${client.spec.id}/new`, { replace: true })}>
        New deal
      </button>
    </>
  );
  return (
    <Panel
      kind="result"
      title={headline(client)}
      note={facts.filter(Boolean).join(' · ')}
      buttons={buttons}
      onClose={() => (client.summaryOpen.value = false)}
    >
      {(!alone || Summary) && (
        <>
          {!alone && <Standings client={client} />}
          {client.characters.some(Boolean) && <LadderNews client={client} />}
          {Summary && <Summary client={client} />}
        </>
      )}
    </Panel>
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

/** The end of a game: its summary, the celebration of a win, or word of a dead end. */
export function Ending(props: Props): JSX.Element {
  const { client, screen } = props;
  const over = client.over.value;
  const deadEnd = useShown(client, (shown) => shown.deadEnd);
  const isDue = over && (client.shown.value.givenUp || (!screen.opensSummary && client.playback.isRested.value));
  useEffect(() => void (isDue && (client.summaryOpen.value = true)), [isDue]);

  // The result has the focus from the start, under the celebration, so that a screen reader tells it at once.
  return (
    <>
      <WinMoment {...props} />
      {over ? client.summaryOpen.value && <Result {...props} /> : deadEnd && <DeadEnd {...props} />}
    </>
  );
}
