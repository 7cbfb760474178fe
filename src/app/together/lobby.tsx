// What the host's lobby and a guest's have in common.
import type { JSX } from 'preact';
import { counted, listed } from '../../engine/words';
import { specOf } from '../../games/catalog';
import { LONGEST_NAME } from '../../storage/record';
import { CardPicture } from '../../table/card-picture';
import { Portrait } from '../../table/portrait';
import { type Lobby, MOST_PHONES, type Sitter } from '../../together/messages';
import { KnownPeople } from '../known-people';
import { identity, setName } from './session';

interface Props {
  readonly lobby: Lobby;
  /** Of the seats and then the bench. Only the host can pick. */
  readonly picked?: number;
  readonly onPick?: (place: number) => void;
}

const roleOf = ({ kind, isYou, isAway }: Sitter): string =>
  isYou ? 'you' : isAway ? 'away' : kind === 'guest' ? '' : kind;

/** Seat 0 is at the foot of the table, and play goes round to the left. */
function spotOf(seat: number, count: number): Record<string, string> {
  const angle = (2 * Math.PI * seat) / count;
  return { left: `${50 - 37 * Math.sin(angle)}%`, top: `${50 + 33 * Math.cos(angle)}%` };
}

export function SeatingPlan({ lobby: { game, seats, bench }, picked, onPick }: Props): JSX.Element {
  const { teams, seatNames, emblem } = specOf(game);
  const Tag = onPick ? 'button' : 'div';
  const chair = (sitter: Sitter, place: number): JSX.Element => (
    <li key={`${place} ${sitter.kind}`} style={place < seats.length ? spotOf(place, seats.length) : {}}>
      <Tag
        class={`chair ${sitter.kind === 'bot' || sitter.isAway ? 'vacant' : ''}`}
        aria-pressed={onPick && picked === place}
        onClick={onPick && (() => onPick(place))}
      >
        <Portrait of={sitter.kind === 'bot' ? 'bot' : 'person'} seat={place % MOST_PHONES} />
        <b dir="auto">{sitter.name}</b>{' '}
        <small>{[seatNames?.[place], roleOf(sitter)].filter(Boolean).join(' · ')}</small>
      </Tag>
    </li>
  );
  const pairs = teams?.map((team) => listed(team.map((seat) => `\u2068${seats[seat]?.name}\u2069`)));
  return (
    <div class="seating-plan on-felt">
      <div class="round-table">
        <span class="plan-cards" aria-hidden="true">
          {emblem.map((card) => (
            <CardPicture key={card} card={card} />
          ))}
        </span>
        <ol class="list" aria-label="Seats">
          {seats.map(chair)}
        </ol>
      </div>
      {pairs && <p class="small">{pairs.join(' against ')}</p>}
      {bench.length > 0 && (
        <>
          <p class="soft small">Sitting this game out</p>
          <ul class="list bench">{bench.map((sitter, place) => chair(sitter, seats.length + place))}</ul>
        </>
      )}
    </div>
  );
}

export function headcount({ seats }: Lobby): string {
  const bots = seats.filter(({ kind }) => kind === 'bot').length;
  return listed([counted(seats.length - bots, 'person', 'people'), ...(bots > 0 ? [counted(bots, 'bot')] : [])]);
}

export const NAME_FIELD = 'own-name';

export function NameField(): JSX.Element {
  const { name } = identity.value;
  return (
    <div class="stack">
      <label class="name-field">
        Your name
        <input
          class="field"
          id={NAME_FIELD}
          dir="auto"
          maxLength={LONGEST_NAME}
          autocomplete="nickname"
          placeholder="For the table and the tally"
          enterkeyhint="done"
          value={name}
          onKeyDown={({ key, isComposing, currentTarget }) => key === 'Enter' && !isComposing && currentTarget.blur()}
          onInput={({ currentTarget }) => setName(currentTarget.value)}
        />
      </label>
      <KnownPeople chosen={[name]} isFull={false} onPick={(known) => setName(known === name ? '' : known)} />
    </div>
  );
}

export const Limits = (): JSX.Element => (
  <p class="soft small">
    <b>This is for friends.</b> A guest is sent only their own view, but the host’s phone holds all the cards, and a
    deal number has only 32 bits. Hints, the judge and undo are off until the game is over.
  </p>
);
