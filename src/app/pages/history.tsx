import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { counted } from '../../engine/words';
import { specOf } from '../../games/catalog';
import { type Deleted, deleteGames, restoreGames } from '../../history/deleting';
import { resultOf } from '../../history/statistics';
import { type History, loadHistory } from '../../history/summaries';
import type { Summary } from '../../storage/summary';
import { CardPicture } from '../../table/card-picture';
import { Item } from '../../ui/controls';
import { momentFormatter } from '../../ui/dates';
import { Icon } from '../../ui/icon';
import { Confirm } from '../../ui/sheet';
import { useKept } from '../../ui/use-kept';
import { tell } from '../notices';
import { Page } from '../page';
import { useToday } from '../use-today';
import { ALL, Filter, GameFilter } from './filter';
import { factsOf, GameSheet, occasionOf, resultInWords } from './game-sheet';
import { NothingYet } from './nothing-yet';

const ROWS_A_PAGE = 40;

const RESULTS = { playing: 'Unfinished', won: 'Won', drawn: 'Drawn', lost: 'Lost', watched: 'Watched' };

const KINDS: readonly { id: string; name: string; has: (summary: Summary) => boolean }[] = [
  { id: ALL, name: 'Any result', has: () => true },
  ...Object.entries(RESULTS).map(([id, name]) => ({ id, name, has: (summary: Summary) => resultOf(summary) === id })),
  { id: 'assisted', name: 'Assisted', has: ({ assisted }) => assisted },
  { id: 'daily', name: 'Deals of the day', has: ({ daily }) => daily !== undefined },
];

const Row = ({
  summary,
  occasion,
  onClick,
}: {
  summary: Summary;
  occasion: string;
  onClick: () => void;
}): JSX.Element => (
  <li>
    <button class="item played" onClick={onClick}>
      <i aria-hidden="true">
        <CardPicture card={specOf(summary.game).emblem[0]} />
      </i>
      <span>
        <span class="played-head">
          <strong>{specOf(summary.game).name}</strong>{' '}
          <span class={`chip ${resultOf(summary)}`}>{resultInWords(summary)}</span>
        </span>
        <small>{factsOf(summary)}</small>
        <small>{occasion}</small>
      </span>
    </button>
  </li>
);

/** The deletions that can be undone, the latest last. They are kept until they are dismissed or the app is closed. */
const deletions = signal<readonly Deleted[]>([]);

function UndoDeletion({ onRestored }: { onRestored: (history: History) => void }): JSX.Element | null {
  const [isRestoring, setRestoring] = useState(false);
  const latest = deletions.value.at(-1);
  if (!latest) return null;
  const undo = async (): Promise<void> => {
    setRestoring(true);
    try {
      await restoreGames(latest);
      onRestored(await loadHistory());
      deletions.value = deletions.peek().filter((other) => other !== latest);
    } catch {
      tell('The games are not all back yet: the browser refuses storage. Try Undo again.', true);
    }
    setRestoring(false);
  };
  return (
    <div class="banner deleted">
      <p role="alert">Deleted {counted(latest.count, 'game')}.</p>
      <button class="button primary" disabled={isRestoring} onClick={undo}>
        {isRestoring ? 'Restoring…' : 'Undo'}
      </button>
      <button class="icon-button" aria-label="Dismiss" onClick={() => (deletions.value = [])}>
        <Icon name="close" />
      </button>
    </div>
  );
}

export function HistoryPage({ history }: { history: History }): JSX.Element {
  const [games, setGames] = useState(history.games);
  const [game, setGame] = useKept('game', ALL);
  const [kind, setKind] = useKept('kind', ALL);
  const [rows, setRows] = useKept('rows', ROWS_A_PAGE);
  const [chosen, setChosen] = useState<Summary | undefined>(undefined);
  const [doomed, setDoomed] = useState<readonly Summary[] | undefined>(undefined);
  const [isDeleting, setDeleting] = useState(false);
  const listed = useMemo(() => {
    const { has } = KINDS.find(({ id }) => id === kind) ?? KINDS[0];
    return games.filter((summary) => (game === ALL || summary.game === game) && has(summary));
  }, [games, game, kind]);
  useToday();
  const when = momentFormatter();
  const undo = <UndoDeletion onRestored={(restored) => setGames(restored.games)} />;

  const remove = async (summaries: readonly Summary[]): Promise<void> => {
    const ids = new Set(summaries.map(({ id }) => id));
    setDeleting(true);
    try {
      const deleted = await deleteGames([...ids]);
      deletions.value = [...deletions.peek(), deleted];
      setGames((old) => old.filter(({ id }) => !ids.has(id)));
    } catch {
      tell('Nothing was deleted: the browser refuses storage.', true);
    }
    setDeleting(false);
  };
  const doom = (summaries: readonly Summary[]): void => {
    setChosen(undefined);
    setDoomed(summaries);
  };

  if (games.length === 0 && history.newer === 0)
    return (
      <Page title="History">
        {undo}
        <NothingYet>Every game that you start is kept here, to take up again or to replay.</NothingYet>
      </Page>
    );
  return (
    <Page title="History">
      {undo}
      <div class="filters">
        <GameFilter value={game} onChange={setGame} />
        <Filter label="Result" choices={KINDS} value={kind} onChange={setKind} />
      </div>
      <p class="soft small" role="status">
        {counted(listed.length, 'game')}
        {history.newer > 0 && ` · ${counted(history.newer, 'more needs', 'more need')} a newer release of Nibble`}
      </p>
      {listed.length > 0 && (
        <>
          <ul class="list panel rows">
            {listed.slice(0, rows).map((summary) => (
              <Row
                key={summary.id}
                summary={summary}
                occasion={occasionOf(summary, when)}
                onClick={() => setChosen(summary)}
              />
            ))}
          </ul>
          <div class="row">
            {listed.length > rows && (
              <button class="button" onClick={() => setRows(rows * 2)}>
                Show more
              </button>
            )}
            <button class="button danger" disabled={isDeleting} onClick={() => doom(listed)}>
              {isDeleting
                ? 'Deleting…'
                : `Delete ${listed.length === 1 ? 'this game' : `these ${counted(listed.length, 'game')}`}`}
            </button>
          </div>
        </>
      )}
      {chosen && (
        <GameSheet summary={chosen} onClose={() => setChosen(undefined)}>
          <Item icon="trash" onClick={() => doom([chosen])}>
            Delete
          </Item>
        </GameSheet>
      )}
      {doomed && (
        <Confirm
          title={`Delete ${counted(doomed.length, 'game')}?`}
          action="Delete"
          onConfirm={() => remove(doomed)}
          onClose={() => setDoomed(undefined)}
        >
          What is deleted leaves the statistics, the streak and the tally too. Undo brings it back, until you close
          Nibble.
        </Confirm>
      )}
    </Page>
  );
}
