import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Unit } from '../../engine/judge';
import { isPatience } from '../../engine/spec';
import { who, whose } from '../../engine/words';
import { specOf } from '../../games/catalog';
import type { Reviewing } from '../../games/screen/reviewing';
import { viewAt } from '../../review/counsel';
import { costliestFirst, courseOf, ledgerOf, mistakesOn, swingsOn, type TurningPoint } from '../../review/course';
import type { Reviewer } from '../../review/reviewer';
import { Item } from '../../ui/controls';
import { Icon } from '../../ui/icon';
import { Chart, type Told } from './chart';
import { Accuracy, CardsAndPlay } from './figures';
import { OpenHands } from './open-hands';
import type { Subject } from './study';
import type { Action } from './study-table';
import { amount, namesIn, occasionOf } from './words';

const SWING_LABELS = 'ABC';

interface Props {
  readonly reviewer: Reviewer;
  readonly reviewing: Reviewing;
  readonly onStudy: (subject: Subject, button: HTMLElement) => void;
  readonly onRetry: () => void;
  /** What is offered where there is no mistake to learn from. */
  readonly onward: Action;
  /** The ways on from the page. */
  readonly children: ComponentChildren;
}

/** What the review has found so far. All that can be touched keeps its place while more is found. */
export function Report({ reviewer, reviewing, onStudy, onRetry, onward, children }: Props): JSX.Element {
  const { line, person, chapters } = reviewer;
  const [findings, stage] = [reviewer.findings.value, reviewer.stage.value];
  const [isOpen, setOpen] = useState(false);
  const spec = specOf(line.record.game);
  const names = namesIn(line);
  const unit = findings.at(0)?.unit ?? (spec.tableMoves ? (`${spec.scoreUnit}s` as Unit) : 'chance');
  const [isChance, isWhole] = [unit === 'chance', stage === 'done'];
  const outcomes = reviewer.outcomes.value;
  const stations = outcomes ? courseOf(chapters, findings, outcomes, reviewer.done.value) : [];
  const mistakes = costliestFirst(findings);

  function tell(point: TurningPoint, index: number): Told {
    const { by, change, station } = point;
    const { at, finding, before } = station;
    const occasion = occasionOf(line, reviewing, at);
    const news = line.rules.headline?.(line.rules.view(line.states[at], person), names, names, true) ?? '';
    const text =
      by === 'play'
        ? `${who(names[person])} chose to ${reviewing.inWords(viewAt(line, at), line.record.moves[at], names)}.`
        : `A turn for the ${change > 0 ? 'better' : 'worse'}, to ${amount(before, unit)}. ${news}`;
    const subject = by === 'play' && finding ? finding : { at, occasion, text };
    return {
      ...point,
      label: by === 'play' ? String(index + 1) : SWING_LABELS[index],
      occasion,
      text,
      open: (button) => onStudy(subject, button),
    };
  }
  // Swings are known only at the end, so they follow the mistakes.
  const points = [...mistakesOn(stations).map(tell), ...(isWhole ? swingsOn(stations, isChance).map(tell) : [])];

  const learn = `Learn from ${whose(names[person])} mistakes`;
  const instead =
    stage === 'failed'
      ? { label: 'Try again', onClick: onRetry }
      : isWhole && mistakes.length === 0
        ? onward
        : undefined;

  return (
    <>
      <section class="panel stack">
        <Accuracy reviewer={reviewer} />
        <button
          class="button primary"
          id="learn"
          disabled={!instead && mistakes.length === 0}
          onClick={({ currentTarget }) => (instead ? instead.onClick() : onStudy(mistakes[0], currentTarget))}
        >
          {instead?.label ?? learn}
        </button>
      </section>
      <section class="panel stack">
        <h2>{isChance ? 'Chance of winning' : `Expected ${unit}`}</h2>
        <Chart {...{ stations, points, unit, isWhole }} />
        <CardsAndPlay
          ledger={isWhole ? ledgerOf(stations, isChance) : undefined}
          unit={unit}
          owner={whose(names[person], 'Your')}
          isBrokenOff={chapters.some(({ isBrokenOff }) => isBrokenOff)}
        />
        <p class="soft small">
          Play is judged only on what could be seen, and its small losses add up with the mistakes.{' '}
          {!isPatience(spec) && 'The others’ play counts with the cards. '}
          {reviewing.measure}
        </p>
      </section>
      <nav class="panel review-ways" aria-label="More of this game">
        {reviewing.Diagram && (
          <Item icon="cards" detail="The auction and every trick" onClick={() => setOpen(true)}>
            All hands
          </Item>
        )}
        {children}
      </nav>
      {points.length > 0 && (
        <section class="panel">
          <h2>Turning points</h2>
          <ol class="list turning-points">
            {points.map((point) => (
              <li>
                <button
                  class="item"
                  id={`point-${point.label}`}
                  onClick={({ currentTarget }) => point.open(currentTarget)}
                >
                  <b class={`badge by-${point.by}`}>{point.label}</b>{' '}
                  <span>
                    <small>
                      {point.occasion} · {point.by === 'play' && <span class="unseen">a mistake </span>}
                      <b>{amount(point.change, unit, true)}</b>
                    </small>{' '}
                    {point.text}
                  </span>
                  <Icon name="forward" />
                </button>
              </li>
            ))}
          </ol>
        </section>
      )}
      {isOpen && (
        <OpenHands
          {...{ line, reviewing, mistakes }}
          at={chapters[0].from}
          home={person}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}
