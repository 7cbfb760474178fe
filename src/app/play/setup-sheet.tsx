import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { LEVELS } from '../../engine/brain';
import { CAST, CHARACTERS } from '../../engine/cast';
import type { OptionValue } from '../../engine/game';
import { type GameSpec, isPatience } from '../../engine/spec';
import { capitalised, quoted } from '../../engine/words';
import type { GameId } from '../../games/catalog';
import { wasPlayed } from '../../history/played';
import { repeatedName, usualName, wellNamed } from '../../storage/names';
import { LONGEST_NAME, type Player, PLAYER_KINDS } from '../../storage/record';
import { Choice } from '../../ui/controls';
import { Sheet } from '../../ui/sheet';
import { parseDeal } from '../deal-number';
import { KnownPeople } from '../known-people';
import { pickDeal, startGame } from '../opening';
import {
  characterPlayer,
  freeSeat,
  lastSetup,
  rememberSetup,
  type Setup,
  unnamedSeats,
  withNameToggled,
} from '../players';
import { DealsChoice } from '../setting-choices';

interface SeatProps {
  readonly label: string;
  readonly player: Player;
  /** What the seat is called if it is given no name. */
  readonly usual: string;
  readonly onChange: (player: Player) => void;
}

function seated(name: string, choice: string): Player {
  const character = CHARACTERS.find((one) => one === choice);
  return character
    ? characterPlayer(character, name)
    : { name, kind: PLAYER_KINDS.find((kind) => kind === choice) ?? 'person' };
}

const SeatFields = ({ label, player, usual, onChange }: SeatProps): JSX.Element => (
  <div class="seat-fields">
    <input
      class="field"
      aria-label={`${label}: name`}
      maxLength={LONGEST_NAME}
      dir="auto"
      placeholder={usual}
      value={player.name}
      onInput={({ currentTarget }) => onChange({ ...player, name: currentTarget.value })}
    />
    <select
      class="field"
      aria-label={`${label}: played by`}
      value={player.character ?? player.kind}
      onChange={({ currentTarget }) => onChange(seated(player.name, currentTarget.value))}
    >
      <option value="person">Person</option>
      {CHARACTERS.map((character) => (
        <option value={character}>{CAST[character].title}</option>
      ))}
      {LEVELS.map((level) => (
        <option value={level}>{capitalised(level)} bot</option>
      ))}
    </select>
  </div>
);

/** The usual names are left blank, so that they follow whoever is put in the seats. */
const asTyped = ({ options, seats }: Setup): Setup => ({
  options,
  seats: seats.map((player, seat) => (player.name === usualName(seats, seat) ? { ...player, name: '' } : player)),
});

/** Numbers rise, and words follow them in the spec's order. */
const sizeOf = (value: OptionValue): number => (typeof value === 'number' ? value : Infinity);

interface Props {
  readonly spec: GameSpec<GameId>;
  readonly initial?: Setup;
  readonly onClose: () => void;
}

/** The options, players and deal of a new game. */
export function SetupSheet({ spec, initial, onClose }: Props): JSX.Element {
  const [{ options, seats: chosen }, setSetup] = useState(() => asTyped(initial ?? lastSetup(spec)));
  const [typed, setTyped] = useState('');
  const [problem, setProblem] = useState('');
  const [dealing, setDealing] = useState(false);
  const [closed] = useState(() => new AbortController());
  useLayoutEffect(() => () => closed.abort(), []);
  const seats = unnamedSeats(spec, options).map((player, seat) => chosen[seat] ?? player);
  const choose = (name: string, value: OptionValue): void =>
    setSetup({ options: { ...options, [name]: value }, seats });

  const start = async (event: Event): Promise<void> => {
    event.preventDefault();
    try {
      const numbered = typed.trim() === '' ? undefined : parseDeal(spec, typed);
      const repeated = repeatedName(seats);
      if (repeated) throw new RangeError(`Two seats are called ${quoted(repeated)}. Give each a name of its own.`);
      const setup = { options, seats: wellNamed(seats) };
      setDealing(true);
      void rememberSetup(spec, setup);
      const deal = numbered ?? (await pickDeal(spec.id, options, closed.signal));
      const assisted = numbered !== undefined && (await wasPlayed({ game: spec.id, deal }));
      if (!closed.signal.aborted) await startGame({ game: spec.id, ...setup, deal, assisted });
    } catch (error) {
      setProblem(error instanceof Error ? error.message : String(error));
      setDealing(false);
    }
  };

  return (
    <Sheet title={`New game of ${spec.name}`} onClose={onClose}>
      <form class="stack" onSubmit={start}>
        {spec.options.map(({ name, label, choices }) => (
          <Choice
            label={label}
            value={options[name]}
            choices={choices.toSorted((a, b) => sizeOf(a.value) - sizeOf(b.value) || 0)}
            onChange={(value) => choose(name, value)}
          />
        ))}
        {isPatience(spec) ? (
          <DealsChoice />
        ) : (
          <fieldset class="choice">
            <legend>Seats{spec.seatNames && `: ${spec.seatNames.join(', ')}`}</legend>
            {seats.map((player, seat) => (
              <SeatFields
                label={spec.seatNames?.[seat] ?? `Seat ${seat + 1}`}
                player={player}
                usual={usualName(seats, seat)}
                onChange={(changed) => setSetup({ options, seats: seats.with(seat, changed) })}
              />
            ))}
          </fieldset>
        )}
        {!isPatience(spec) && (
          <KnownPeople
            chosen={seats.map(({ name }) => name)}
            isFull={freeSeat(seats) < 0}
            onPick={(name) => setSetup({ options, seats: withNameToggled(seats, name) })}
          />
        )}
        <label class="deal-field">
          Deal number
          <input
            class="field"
            inputMode="numeric"
            autocomplete="off"
            placeholder="Leave empty for a new deal"
            value={typed}
            onInput={({ currentTarget }) => setTyped(currentTarget.value)}
          />
        </label>
        {problem && (
          <p class="problem" role="alert">
            {problem}
          </p>
        )}
        <button class="button primary" disabled={dealing}>
          {dealing ? 'Shuffling…' : 'Deal'}
        </button>
        <p class="soft small">A game in progress is kept, unfinished, in the history.</p>
      </form>
    </Sheet>
  );
}
