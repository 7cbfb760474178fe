import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { specOf } from '../../games/catalog';
import type { GameScreen } from '../../games/screen/contract';
import type { Line } from '../../host/line';
import { peopleOf } from '../../host/turns';
import type { Hand } from '../../review/hands';
import { Reviewer } from '../../review/reviewer';
import type { Scope } from '../../review/scope';
import { counselFor, shelfFor } from '../../review/stored';
import { Item } from '../../ui/controls';
import { goBack, navigate, rename } from '../../ui/navigation';
import { keepWorker } from '../../worker/client';
import { Page } from '../page';
import { Report } from './report';
import './review.css';
import { Study, type Subject } from './study';
import { namesIn } from './words';

interface Props {
  readonly line: Line;
  readonly screen: GameScreen;
  /** Those that are over. */
  readonly hands: readonly Hand[];
  readonly first: Scope;
  /** False for a game from a link, which is in no history. */
  readonly isStored: boolean;
}

function Pickers({
  line,
  hands,
  scope,
  onPick,
}: Props & { scope: Scope; onPick: (scope: Scope) => void }): JSX.Element {
  const { name, isBridge } = specOf(line.record.game);
  const people = peopleOf(line.record);
  const names = namesIn(line);
  return (
    <div class="review-pickers">
      <p>
        <b>{name}</b> <small class="soft">Deal {line.record.deal}</small>
      </p>
      {people.length > 1 && (
        <select
          class="field"
          aria-label="Whose play"
          value={scope.seat}
          onChange={({ currentTarget }) => onPick({ ...scope, seat: Number(currentTarget.value) })}
        >
          {people.map((seat) => (
            <option value={seat}>{names[seat].text}</option>
          ))}
        </select>
      )}
      {hands.length > 1 && (
        <select
          class="field"
          aria-label="Which hand"
          value={scope.hand ?? 0}
          onChange={({ currentTarget }) => onPick({ ...scope, hand: Number(currentTarget.value) || undefined })}
        >
          {!isBridge && <option value={0}>Hands 1–{hands.length}</option>}
          {hands.map(({ number }) => (
            <option value={number}>Hand {number}</option>
          ))}
        </select>
      )}
    </div>
  );
}

export function ReviewPage(props: Props): JSX.Element {
  const { line, screen, hands, isStored } = props;
  const { rules, record, states } = line;
  const { id, game } = record;
  const [scope, setScope] = useState(props.first);
  const [attempt, setAttempt] = useState(0);
  const [subject, setSubject] = useState<Subject | undefined>(undefined);
  /** Where the page was left for the table. */
  const place = useRef<{ scroll: number; button: string } | undefined>(undefined);
  const reviewer = useMemo(() => {
    const chosen = hands.filter(({ number }) => number === (scope.hand ?? number));
    return new Reviewer(line, scope.seat, chosen, shelfFor(record));
  }, [scope]);

  useLayoutEffect(keepWorker, []);
  useLayoutEffect(() => {
    const left = new AbortController();
    void reviewer.run(counselFor(game, left.signal), left.signal);
    return () => left.abort();
  }, [reviewer, attempt]);
  useLayoutEffect(() => {
    if (subject || !place.current) return;
    scrollTo(0, place.current.scroll);
    document.getElementById(place.current.button)?.focus({ preventScroll: true });
  }, [subject]);

  const pick = (picked: Scope): void => {
    setScope(picked);
    rename(`#/review/${id}?${picked.hand ? `hand=${picked.hand}&` : ''}seat=${picked.seat}`, id);
  };
  const study = (about: Subject, button: HTMLElement): void => {
    place.current = { scroll: scrollY, button: button.id };
    setSubject(about);
  };
  if (subject) return <Study {...{ reviewer, screen, subject }} onBack={() => setSubject(undefined)} />;

  const isOver = record.givenUp || rules.toAct(states[record.cursor]) === undefined;
  const goesOn = !isOver && specOf(game).tableMoves !== undefined;
  const next = scope.hand !== undefined && scope.hand < hands.length ? scope.hand + 1 : undefined;
  const showNext = (): void => {
    pick({ ...scope, hand: next });
    scrollTo(0, 0);
    document.querySelector('h1')?.focus();
  };
  const resume = { label: 'Back to the game', onClick: () => navigate(`#/${game}`, { game: id, replace: true }) };
  const compare = { label: 'Compare with the best', onClick: () => navigate(`#/compare/${id}`) };
  const onward = !isStored ? { label: 'Done', onClick: goBack } : goesOn ? resume : compare;
  return (
    <Page title="Review">
      <Pickers {...props} scope={scope} onPick={pick} />
      <Report
        {...{ reviewer, onward }}
        reviewing={screen.reviewing}
        onStudy={study}
        onRetry={() => setAttempt(attempt + 1)}
      >
        {next && (
          <Item icon="forward" onClick={showNext}>
            Review hand {next}
          </Item>
        )}
        {isStored && goesOn && (
          <Item icon="play" onClick={resume.onClick}>
            {resume.label}
          </Item>
        )}
        {isStored && (
          <Item icon="bot" detail="See the two results side by side" href={`#/compare/${id}`}>
            The same cards, played by the best
          </Item>
        )}
        {isStored && !goesOn && (
          <Item icon="eye" href={`#/history/${id}`}>
            Replay
          </Item>
        )}
      </Report>
    </Page>
  );
}
