import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { counted, grouped } from '../../engine/words';
import { GAMES, specOf } from '../../games/catalog';
import { formOf, type Reviewed, reviewedOf, type Run, runsOf } from '../../history/accuracy';
import { accuracies } from '../../storage/reviews';
import type { Summary } from '../../storage/summary';
import { afterPaint } from '../../ui/after-paint';
import { shortDate } from '../../ui/dates';
import { Sheet } from '../../ui/sheet';
import { useKept } from '../../ui/use-kept';
import { useLoaded } from '../../ui/use-loaded';
import { AccuracyChart, KINDS } from './accuracy-chart';
import './accuracy.css';
import { ALL, Filter } from './filter';

const shown = (accuracy?: number): string => (accuracy === undefined ? '–' : `${Math.round(accuracy)}%`);

function formInWords(games: readonly Reviewed[]): string {
  const form = formOf(games);
  if (!form) return 'Every reviewed game was assisted.';
  const [latest, earlier] = form.games > 1 ? [`${form.games} games`, form.games] : ['game', 'one'];
  const opening = `${shown(form.accuracy)} in your last ${latest}`;
  if (form.before === undefined) return `${opening}.`;
  const gain = Math.round(form.accuracy) - Math.round(form.before);
  return `${opening}, ${gain === 0 ? 'as in' : `${gain > 0 ? 'up' : 'down'} ${Math.abs(gain)} on`} the ${earlier} before.`;
}

const RunTable = ({ runs }: { runs: readonly Run[] }): JSX.Element => (
  <div class="wide" tabIndex={0}>
    <table class="figures">
      <thead>
        <tr>
          {['Up to', 'Games', 'Unassisted', 'Assisted'].map((heading) => (
            <th>{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {runs.toReversed().map((run) => (
          <tr>
            <th scope="row">{shortDate(run.until)}</th>
            <td>{grouped(run.games)}</td>
            {KINDS.map((kind) => (
              <td>{shown(run[kind])}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  </div>
);

/**
 * One game's accuracy over time: that of the page's filter, or else the one chosen here. The accuracies are read once
 * the page is drawn, and the panel's height is the same whatever they are.
 */
export function Accuracy({ games, filter }: { games: readonly Summary[]; filter: string }): JSX.Element {
  const { value: all, error } = useLoaded(
    () => new Promise<void>(afterPaint).then(async () => reviewedOf(games, await accuracies(games))),
    [games],
  );
  const [chosen, setChosen] = useKept<string | null>('accuracy', null);
  const [isListed, setListed] = useState(false);
  const { id, name } = specOf(filter === ALL ? (chosen ?? (all?.[0] ?? games[0]).game) : filter);
  const reviewed = all?.filter(({ game }) => game === id) ?? [];
  const runs = runsOf(reviewed);
  const form = runs.length > 0 && formInWords(reviewed);
  return (
    <section class="panel stack accuracy">
      <div class="panel-head">
        <h2>Accuracy</h2>
        {filter === ALL && <Filter label="Accuracy in" value={id} choices={GAMES} onChange={setChosen} />}
      </div>
      <div class="accuracy-body">
        {form ? (
          <>
            <p class="small">{form}</p>
            <AccuracyChart runs={runs} label={`Accuracy in ${counted(reviewed.length, 'game')} of ${name}`} />
            <p class="legend small soft">
              <i class="unassisted" /> unassisted <i class="assisted" /> assisted
              <button onClick={() => setListed(true)}>As a table</button>
            </p>
          </>
        ) : (
          <p class="soft">
            {error && 'The reviews cannot be read just now.'}
            {all && `Review a game of ${name}, at its end or from the history, and your accuracy starts here.`}
          </p>
        )}
      </div>
      {isListed && (
        <Sheet title={`Accuracy in ${name}`} onClose={() => setListed(false)}>
          <RunTable runs={runs} />
        </Sheet>
      )}
    </section>
  );
}
