import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Seat } from '../../engine/game';
import { YOU } from '../../engine/words';
import type { Match } from '../../match/match';
import { Icon } from '../../ui/icon';
import './curtain.css';

interface Props {
  readonly match: Match;
  /** Called with what has happened since the person last decided anything. */
  readonly onLift: (recap: readonly string[]) => void;
}

const MOST_RECAPPED = 80;
/** So many characters fit in the header on any phone. */
const HEADER_ROOM = 48;

/** Nothing, where the header tells all there is. */
function recapFor(match: Match, person: Seat): string[] {
  const cursor = match.cursor.value;
  const decided = match.lastDecision(person);
  const missed = cursor - 1 - (decided ?? -1);
  if (missed === 1 && match.narration(cursor - 1).join(' ').length <= HEADER_ROOM) return [];
  return match.narration(Math.max(decided ?? 0, cursor - MOST_RECAPPED));
}

/** Hides every card while the phone changes hands. */
export function Curtain({ match, onLift }: Props): JSX.Element {
  const button = useRef<HTMLButtonElement>(null);
  const turn = match.turn.value;
  const due = turn.of === 'person' ? [turn.person] : turn.of === 'bot' ? [] : match.people;
  const nameOf = (seat: Seat): string => (match.names[seat] === YOU ? `player ${seat + 1}` : match.names[seat]);
  useLayoutEffect(() => button.current?.focus(), [due.length]);

  const lift = (person: Seat): void => {
    button.current?.closest<HTMLElement>('.stage')?.focus();
    match.holder.value = person;
    onLift(recapFor(match, person));
  };
  return (
    <div class="curtain">
      <Icon name={due.length > 0 ? 'person' : 'bot'} />
      <h2>
        {due.length === 1
          ? `Pass the phone to ${nameOf(due[0])}`
          : due.length > 1
            ? 'Who has the phone?'
            : 'The bots are playing…'}
      </h2>
      {due.map((person, index) => (
        <button class="button primary" ref={index === 0 ? button : undefined} onClick={() => lift(person)}>
          I’m {nameOf(person)}: show my cards
        </button>
      ))}
    </div>
  );
}
