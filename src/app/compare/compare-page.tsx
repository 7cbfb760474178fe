import type { JSX } from 'preact';
import { wholeHands, lead, resultOf } from '../../compare/result';
import type { Seat } from '../../engine/game';
import { isPatience } from '../../engine/spec';
import { specOf } from '../../games/catalog';
import type { Line } from '../../host/line';
import { ownSeat, peopleOf } from '../../host/turns';
import { wellNamed } from '../../storage/names';
import { Choice } from '../../ui/controls';
import { Icon } from '../../ui/icon';
import { useKept } from '../../ui/use-kept';
import { Page } from '../page';
import { unusualOptions } from '../players';
import './compare.css';
import { Hands } from './hands';
import { notesOn } from './notes';
import { shareResult } from './share-result';
import { type Side, sideOf } from './side';
import { useOther } from './use-other';
import { figureOf, statusOf, verdictOf } from './words';

const LACKS = {
  impossible: 'This deal cannot be won',
  unknown: 'The solver found no win',
  failed: 'This could not be worked out',
};

interface ScoreProps {
  readonly name: string;
  readonly side?: Side;
  readonly isAhead: boolean;
  /** Its rivals did not play as they would here. */
  readonly isDoubtful?: boolean;
}

function Score({ name, side, isAhead, isDoubtful }: ScoreProps): JSX.Element {
  const [figure, unit] = side ? figureOf(specOf(side.line.record.game), side.result) : ['–'];
  const facts = [
    side && statusOf(side.result),
    side?.line.record.assisted && 'assisted',
    isDoubtful && 'rivals differ',
  ];
  return (
    <div class={isAhead ? 'ahead' : ''}>
      <h3>{name}</h3>
      <p>
        <strong>{figure}</strong> {unit}
      </p>
      <p class="soft small">{facts.filter(Boolean).join(' · ')}</p>
      <button class="button" disabled={!side?.hands.length} onClick={() => side?.watch(0)}>
        <Icon name="play" />
        Watch<span class="unseen">: {name}</span>
      </button>
    </div>
  );
}

function Comparison({ own, seat, challenger }: { own: Line; seat: Seat; challenger?: Line }): JSX.Element {
  const spec = specOf(own.record.game);
  const other = useOther(own, seat, challenger);
  const name = challenger?.record.seats[seat].name ?? (isPatience(spec) ? 'Par' : 'The best');
  const ownName = peopleOf(own.record).length > 1 ? wellNamed(own.record.seats)[seat].name : 'You';
  const mine = sideOf(ownName, own, seat, own);
  const theirs = other.line && sideOf(name, other.line, seat, own);
  const isKnown = challenger !== undefined || (other.isDone && !other.lack);
  const ahead = isKnown && theirs ? lead(spec.id, mine.result, theirs.result) : 0;
  const [done, total] = [theirs?.hands.length ?? 0, mine.hands.length];

  function headline(): string {
    if (isKnown && theirs) return verdictOf(spec, mine.result, theirs.result, challenger ? name : name.toLowerCase());
    if (other.lack) return LACKS[other.lack];
    return spec.tableMoves ? `Playing hand ${Math.min(done + 1, total)} of ${total}…` : 'Playing your cards…';
  }
  return (
    <>
      <section class="compared on-felt">
        <h2 aria-live="polite">{headline()}</h2>
        <progress aria-label="Hands played" max={total} value={done || undefined} hidden={isKnown || other.isDone} />
        <Score name={ownName} side={mine} isAhead={ahead > 0} />
        <Score
          name={name}
          side={theirs?.hands.length === 0 && !challenger ? undefined : theirs}
          isAhead={ahead < 0}
          isDoubtful={(other.strangeMove ?? -1) >= 0}
        />
      </section>
      {peopleOf(own.record).length === 1 && mine.result.status !== 'playing' && (
        <div class="row">
          <a class="button" href={`#/review/${own.record.id}`}>
            Review
          </a>
          <button class="button primary" onClick={() => shareResult(own.record.id)}>
            Challenge a friend
          </button>
        </div>
      )}
      {spec.tableMoves && <Hands own={mine} other={theirs} name={name} isComing={!isKnown && !other.isDone} />}
      {notesOn(own, seat, other, challenger !== undefined).map((note) => (
        <p class="soft small">{note}</p>
      ))}
    </>
  );
}

/** `challenger` is their line, or why it cannot be read. */
export function ComparePage({ own, challenger }: { own: Line; challenger?: Line | string }): JSX.Element {
  const { game, deal, options, seats } = own.record;
  const spec = specOf(game);
  const people = peopleOf(own.record);
  const theirs = typeof challenger === 'string' ? undefined : challenger;
  const [seat, setSeat] = useKept('seat', ownSeat(own.record));
  const [wantsBest, setBest] = useKept('best', false);
  // The game may have been taken back since the choice was kept.
  const isBest = wantsBest || !theirs;
  return (
    <Page title="The same cards">
      <p class="soft">{[spec.name, `Deal ${deal}`, ...unusualOptions(spec, options)].join(' · ')}</p>
      {typeof challenger === 'string' && <p class="problem">{challenger}</p>}
      {theirs && (
        <Choice
          label="Played by"
          value={isBest}
          choices={[
            { value: false, label: theirs.record.seats[seat].name },
            { value: true, label: isPatience(spec) ? 'The solver' : 'The best' },
          ]}
          onChange={setBest}
        />
      )}
      {people.length > 1 && (
        <Choice
          label="In the seat of"
          value={seat}
          choices={people.map((value) => ({ value, label: wellNamed(seats)[value].name }))}
          onChange={setSeat}
        />
      )}
      {wholeHands(own).length > 0 || !isBest ? (
        <Comparison key={`${seat} ${isBest}`} {...{ own, seat }} challenger={isBest ? undefined : theirs} />
      ) : (
        <p class="panel">
          {resultOf(own, seat).status === 'playing'
            ? `Finish ${spec.tableMoves ? 'a hand' : 'the game'} first: this would show cards that are still in play.`
            : 'No hand was played to its end, so there is none to compare.'}
        </p>
      )}
    </Page>
  );
}
