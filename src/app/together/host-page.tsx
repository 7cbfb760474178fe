import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LEVELS } from '../../engine/brain';
import type { Options } from '../../engine/game';
import { isPatience } from '../../engine/spec';
import { capitalised, listed } from '../../engine/words';
import { type GameId, GAMES, specOf } from '../../games/catalog';
import { CardPicture } from '../../table/card-picture';
import type { Party } from '../../together/party';
import { withRoomFor } from '../../together/seating';
import { Choice } from '../../ui/controls';
import { goHome, navigate, rename } from '../../ui/navigation';
import { Page } from '../page';
import { lastSetup } from '../players';
import { useEngaged } from './engaged';
import { Invite } from './invite';
import { headcount, Limits, NAME_FIELD, NameField, SeatingPlan } from './lobby';
import { deal, type Hosting, identity, leaveTable } from './session';

/** The address follows the choice, and names no options, so that coming back to it changes none. */
function choose(party: Party, game: GameId, options: Options): void {
  party.choose(game, options);
  rename(`#/${game}/host`);
}

/** The game's last options, with a seat for everyone if it can have so many. */
export function optionsFor(party: Party, game: GameId): Options {
  const { seats, bench } = party.lobby.peek();
  const people = [...seats, ...bench].filter(({ kind }) => kind !== 'bot').length;
  return withRoomFor(specOf(game), lastSetup(specOf(game)).options, people);
}

const GameChoice = ({ party }: { party: Party }): JSX.Element => (
  <div class="game-choice" role="group" aria-label="Game">
    {GAMES.filter((spec) => !isPatience(spec)).map(({ id, name, emblem }) => (
      <button aria-pressed={id === party.lobby.value.game} onClick={() => choose(party, id, optionsFor(party, id))}>
        <i aria-hidden="true">
          <CardPicture card={emblem[0]} />
        </i>
        {name}
      </button>
    ))}
  </div>
);

function Seats({ party }: { party: Party }): JSX.Element {
  const [picked, setPicked] = useState<number | undefined>(undefined);
  const lobby = party.lobby.value;
  const sitter = picked === undefined ? undefined : [...lobby.seats, ...lobby.bench].at(picked);
  const onPick = (place: number): void => {
    if (sitter && picked !== undefined) party.swap(picked, place);
    setPicked(sitter ? undefined : place);
  };
  const remove = (): void => {
    party.remove(Number(picked));
    setPicked(undefined);
  };
  return (
    <>
      <SeatingPlan {...{ lobby, picked, onPick }} />
      <div class="seating-help">
        <p class="soft small" aria-live="polite">
          {sitter ? `Now tap where ${sitter.name} is to sit.` : 'Tap two seats to swap them.'}
        </p>
        {sitter?.kind === 'guest' && (
          <button class="button danger" onClick={remove}>
            Remove
          </button>
        )}
      </div>
    </>
  );
}

function OptionChoices({ party }: { party: Party }): JSX.Element {
  const { game, options } = party.lobby.value;
  return (
    <>
      {specOf(game).options.map(({ name, label, choices }) => (
        <Choice
          key={game + name}
          label={label}
          value={options[name]}
          choices={choices.toSorted((a, b) => Number(a.value) - Number(b.value) || 0)}
          onChange={(value) => choose(party, game, { ...options, [name]: value })}
        />
      ))}
      <Choice
        label="Bots in the other seats"
        value={party.level.value}
        choices={LEVELS.map((value) => ({ value, label: capitalised(value) }))}
        onChange={(level) => (party.level.value = level)}
      />
    </>
  );
}

function DealBar({ party, isNameWanted }: { party: Party; isNameWanted: boolean }): JSX.Element {
  const [isDealing, setDealing] = useState(false);
  const lobby = party.lobby.value;
  const unfinished = lobby.isPlaying && party.table.value?.host.record;
  const start = (): void => {
    setDealing(true);
    void deal(party).finally(() => setDealing(false));
  };
  return (
    <div class="deal-bar on-felt">
      {unfinished ? (
        <button
          class="button primary"
          onClick={() => navigate(`#/${unfinished.game}`, { game: unfinished.id, replace: true })}
        >
          Back to the game
        </button>
      ) : isNameWanted ? (
        <button class="button" onClick={() => document.getElementById(NAME_FIELD)?.focus()}>
          Add your name
        </button>
      ) : (
        <p>
          <b>{specOf(lobby.game).name}</b> <small>{headcount(lobby)}</small>
        </p>
      )}
      <button class={`button ${unfinished ? '' : 'primary'}`} data-start disabled={isDealing} onClick={start}>
        {unfinished ? 'Deal another' : 'Deal'}
      </button>
    </div>
  );
}

export function closeTable(): void {
  goHome();
  leaveTable();
}

export function HostPage({ party, inviter }: Hosting): JSX.Element {
  const { seats, bench } = party.lobby.value;
  const guests = [...seats, ...bench].filter(({ kind, isAway }) => kind === 'guest' && !isAway).map(({ name }) => name);
  const note = guests.length > 0 ? `${listed(guests)} ${guests.length > 1 ? 'have' : 'has'} joined.` : undefined;
  useEngaged();
  return (
    <Page title="Host a table">
      <div class="stack hosting">
        <GameChoice party={party} />
        <section class="panel" aria-label="Invite">
          {party.isFull ? <p role="status">{note} The table is full.</p> : <Invite {...{ inviter, note }} />}
        </section>
        <Seats party={party} />
        <div class="panel stack">
          <NameField />
          <OptionChoices party={party} />
        </div>
        <Limits />
        <button class="button danger" onClick={closeTable}>
          Close the table
        </button>
        <DealBar party={party} isNameWanted={guests.length > 0 && identity.value.name === ''} />
      </div>
    </Page>
  );
}
