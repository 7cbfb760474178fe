import type { Move, OptionValue, Options, Seat, Setup } from './game';
import { grouped, quoted } from './words';

export interface OptionSpec {
  readonly name: string;
  readonly label: string;
  /** The first is the default. */
  readonly choices: readonly { readonly value: OptionValue; readonly label: string }[];
  /** What a new player is offered, where that is not the default. */
  readonly offered?: OptionValue;
  /** Games of the first release do not name it, and were played by its default. */
  readonly isAddition?: boolean;
}

/** A setting under which a game makes some moves for a person. */
export interface AidSpec {
  readonly name: string;
  readonly label: string;
  readonly on: boolean;
}

/** A number that the statistics add up over a game's history. */
export interface FigureSpec {
  readonly name: string;
  readonly label: string;
}

/** What is known of a game, as data, before its rules are loaded. */
export interface GameSpec<Id extends string = string> {
  readonly id: Id;
  readonly name: string;
  readonly tagline: string;
  /** Its glossary comes with it. */
  readonly deck: 'standard' | 'hexadec';
  /** A kind of bridge has its own choice of colours, and can be shown with bridge's shapes and names. */
  readonly isBridge?: boolean;
  /** The three cards that stand for the game. */
  readonly emblem: readonly string[];
  readonly lastDeal: number;
  /** The number of seats, unless a `seats` option chooses it. A game for one is a patience. */
  readonly seats: number;
  readonly seatNames?: readonly string[];
  /** Where a bot's style shows, in a game for several. */
  readonly styleShowsIn?: 'asks' | 'bets' | 'bids';
  /** Seats that win, lose and score together. */
  readonly teams?: readonly (readonly Seat[])[];
  /** The moves between two hands. They belong to the people at the table, whichever seat the rules give them to. */
  readonly tableMoves?: readonly Move[];
  /** Patience: the sentence that explains a dead end. */
  readonly deadEnd?: string;
  /** Patience: whether some cards are hidden, so that a solver knows more than the player. */
  readonly hidesCards?: boolean;
  /** What a score counts: one of them. */
  readonly scoreUnit: string;
  readonly options: readonly OptionSpec[];
  readonly aids: readonly AidSpec[];
  readonly figures: readonly FigureSpec[];
}

export const LAST_HEXADEC_DEAL = 4_294_967_295;

export const isPatience = (spec: GameSpec): boolean => spec.seats === 1;
export const seatCount = (spec: GameSpec, options: Options): number => Number(options.seats ?? spec.seats);

export const numberOption = (name: string, label: string, values: readonly number[]): OptionSpec => ({
  name,
  label,
  choices: values.map((value) => ({ value, label: String(value) })),
});

const named = (value: unknown): string => (typeof value === 'string' ? quoted(value) : String(value));

export function checkDeal(spec: GameSpec, deal: number): void {
  if (Number.isInteger(deal) && deal >= 1 && deal <= spec.lastDeal) return;
  const last = grouped(spec.lastDeal);
  throw new RangeError(`${spec.name} has no deal ${named(deal)}: its deals are the whole numbers from 1 to ${last}.`);
}

/** Every option of the game, with defaults filled in. Throws a RangeError that names a bad option or value. */
export function checkOptions(spec: GameSpec, given: Options = {}): Options {
  const stranger = Object.keys(given).find((name) => !spec.options.some((option) => option.name === name));
  if (stranger !== undefined) throw new RangeError(`${spec.name} has no option ${quoted(stranger)}.`);
  return Object.fromEntries(
    spec.options.map(({ name, choices }) => {
      const values = choices.map((choice) => choice.value);
      const value = given[name] === undefined ? values[0] : given[name];
      if (values.includes(value)) return [name, value];
      const allowed = values.toSorted((a, b) => Number(a) - Number(b)).join(' or ');
      throw new RangeError(`The option “${name}” of ${spec.name} cannot be ${named(value)}: it takes ${allowed}.`);
    }),
  );
}

/** The options as the first release would have stored them, so that a game is known as the same whenever it was saved. */
export const withoutIdleAdditions = (spec: GameSpec, options: Options): Options =>
  Object.fromEntries(
    Object.entries(options).filter(
      ([name, value]) =>
        !spec.options.some((one) => one.isAddition && one.name === name && one.choices[0].value === value),
    ),
  );

/** Checks the deal and returns the full options. */
export function checkSetup(spec: GameSpec, setup: Setup): Options {
  checkDeal(spec, setup.deal);
  return checkOptions(spec, setup.options);
}

/** The same for a saved game. One that is older than an option goes on without it, so that opening it changes nothing. */
export function checkStoredSetup(spec: GameSpec, setup: Required<Setup>): Options {
  const options = checkSetup(spec, setup);
  const isOlder = spec.options.some(({ name, isAddition }) => isAddition && !(name in setup.options));
  return isOlder ? withoutIdleAdditions(spec, options) : options;
}
