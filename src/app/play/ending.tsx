import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { SUITED_DECK } from '../../cards/hexadec';
import { STANDARD_DECK } from '../../cards/standard';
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
import type { PlayProps } from './sitting';
import { restart, restartLabel } from './menu';
import { useShown } from './use-shown';
import './ending.css';

const DANCERS = 32;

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

const isWin = ({ shown, people, names }: Client): boolean =>
  !isDraw(shown.value.winners, names.length) && shown.value.winners.some((seat) => people.includes(seat));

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

const dancersFor = ({ spec }: Client): string[] =>
  (spec.deck === 'standard' ? STANDARD_DECK : SUITED_DECK.toSorted()).toReversed().slice(0, DANCERS);

/** The end of a game: its summary, the celebration of a win, or word of a dead end. */
export function Ending(props: Props): JSX.Element | null {
  const { client, screen } = props;
  const over = client.over.value;
  const open = client.summaryOpen.value;
  const [celebrating, setCelebrating] = useState(false);

  const deadEnd = useShown(client, (shown) => shown.deadEnd);
  const isDue = over && (client.shown.value.givenUp || (!screen.opensSummary && client.playback.isRested.value));
  useEffect(() => void (isDue && (client.summaryOpen.value = true)), [isDue]);

  useEffect(() => {
    const isFresh = open && isWin(client) && client.shown.peek().change.by !== 'opening';
    if (isFresh) cue('win');
    setCelebrating(isFresh && !look.peek().calm);
  }, [open]);

  if (!over) return deadEnd ? <DeadEnd {...props} /> : null;
  return (
    <>
      {celebrating && <Celebration cards={dancersFor(client)} />}
      {open && <Result {...props} />}
    </>
  );
}
