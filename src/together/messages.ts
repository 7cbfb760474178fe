// All that two phones say to each other, and how much of it each takes. A change here raises `VERSION` in code.ts.
import * as v from 'valibot';
import { LEVELS } from '../engine/brain';
import { CHARACTERS } from '../engine/cast';
import { GAMES } from '../games/catalog';
import type { Reply, Request, SeatRequests, Update } from '../host/protocol';
import { LONGEST_NAME, OptionsSchema } from '../storage/record';
import type { Intake } from './wire';

export const MOST_PHONES = 6;

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const seat = v.pipe(count, v.maxValue(MOST_PHONES - 1));
const text = (longest: number): v.GenericSchema<string> => v.pipe(v.string(), v.maxLength(longest));
const list = <Item extends v.GenericSchema>(
  item: Item,
  longest = MOST_PHONES,
): v.GenericSchema<unknown, v.InferOutput<Item>[]> => v.pipe(v.array(item), v.maxLength(longest));
const game = v.picklist(GAMES.filter(({ seats }) => seats > 1).map(({ id }) => id));
const none = v.strictTuple([]);

export const TokenSchema = v.pipe(v.string(), v.regex(/^[\w-]{8,64}$/));

/** A move must name the position that it was meant for. */
export const SEAT_REQUESTS: Readonly<Record<keyof SeatRequests, v.GenericSchema>> = {
  ...{ join: none, leave: none, handOver: none },
  attend: v.strictTuple([v.boolean()]),
  seen: v.strictTuple([count]),
  play: v.strictTuple([v.strictTuple([text(100)]), count]),
  claim: v.strictTuple([count]),
  pick: v.strictTuple([list(text(12), 16), count]),
  hold: v.strictTuple([seat]),
  takeSeat: v.strictTuple([seat]),
  past: v.strictTuple([v.union([count, v.literal(-1)]), count]),
};

const RequestSchema = v.union(
  Object.entries(SEAT_REQUESTS).map(([name, values]) => v.object({ id: count, name: v.literal(name), values })),
) as v.GenericSchema<unknown, Request>;

const FromGuestSchema = v.variant('type', [
  // Said again, it changes the name.
  v.object({ type: v.literal('hello'), token: TokenSchema, name: text(LONGEST_NAME) }),
  // Each time that a guest opens the table is a sitting, with a number of the guest's choice.
  v.object({ type: v.literal('sit'), ticket: count, sitting: count, aids: list(text(32)) }),
  v.object({ type: v.literal('request'), sitting: count, request: RequestSchema }),
  v.object({ type: v.literal('kept'), id: text(64) }),
  v.object({ type: v.literal('bye') }),
]);

// A view is opaque outside its game.
const moment = { view: v.looseObject({}), players: list(seat) };
const vacancy = v.object({ seat, person: seat });
const flags = (...names: string[]): v.ObjectEntries => Object.fromEntries(names.map((name) => [name, v.boolean()]));
const character = v.picklist(CHARACTERS);

const snapshot = v.object({
  ...moment,
  ...{ serial: count, cursor: count, length: count, holder: seat, home: seat, winners: list(seat) },
  ...flags('givenUp', 'isClosed', 'canPlayOut', 'deadEnd', 'canUndo', 'canRedo'),
  change: v.object({ by: v.picklist(['opening', 'move', 'jump', 'seating']), from: count, isAnswer: v.boolean() }),
  trail: v.array(v.object(moment)),
  turn: v.variant('of', [
    v.object({ of: v.literal('nobody') }),
    v.object({ of: v.literal('table'), seat }),
    v.object({ of: v.literal('person'), seat, person: seat }),
    v.object({ of: v.literal('bot'), seat, level: v.picklist(LEVELS), character: v.optional(character) }),
  ]),
  moves: v.array(v.string()),
  scores: list(v.number()),
  handedOver: list(vacancy),
  takeOver: v.nullable(vacancy),
  pending: v.nullable(v.literal('move')),
  recital: v.null(),
});

const status = v.object({
  ...{ id: text(64), saved: v.nullable(count), elapsed: count, picks: v.array(v.string()), notes: v.object({}) },
  ...flags('assisted', 'isRunning'),
  phones: v.object({ away: list(seat), covered: list(seat) }),
});

const welcome = v.object({
  ...{ game, options: OptionsSchema, mode: v.literal('play'), people: list(seat), here: list(seat), snapshot, status },
  names: list(text(2 * LONGEST_NAME)),
  characters: list(v.nullable(character)),
});

const TableMessageSchema = v.variant('type', [
  v.object({ type: v.literal('snapshot'), snapshot, status }),
  v.object({ type: v.literal('status'), status }),
  v.object({ type: v.literal('notice'), about: v.picklist(['branched', 'botFailed']) }),
  v.object({ type: v.literal('answer'), id: count, value: v.optional(v.union([welcome, v.array(v.object(moment))])) }),
  v.object({ type: v.literal('refusal'), id: count, reason: text(500) }),
]) as v.GenericSchema as v.GenericSchema<unknown, Update | Reply>;

const sitter = v.object({
  name: text(2 * LONGEST_NAME),
  kind: v.picklist(['host', 'guest', 'bot']),
  isYou: v.boolean(),
  isAway: v.boolean(),
});

const LobbySchema = v.object({
  game,
  options: OptionsSchema,
  /** By seat, for the next game. */
  seats: list(sitter),
  /** Those for whom it has no seat. */
  bench: list(sitter, 2 * MOST_PHONES),
  isPlaying: v.boolean(),
});

/** The guest's place in a game. A new ticket says that they must sit down afresh. */
const PlaceSchema = v.object({ game, people: list(seat), ticket: count });

const FromHostSchema = v.variant('type', [
  v.object({ type: v.literal('lobby'), lobby: LobbySchema, place: v.optional(PlaceSchema) }),
  v.object({ type: v.literal('table'), sitting: count, message: TableMessageSchema }),
  // It is checked as any saved game is.
  v.object({ type: v.literal('record'), record: v.unknown() }),
  v.object({ type: v.literal('bye'), why: v.picklist(['closed', 'removed', 'full']) }),
]);

export type FromGuest = v.InferOutput<typeof FromGuestSchema>;
export type FromHost = v.InferOutput<typeof FromHostSchema>;
export type Lobby = v.InferOutput<typeof LobbySchema>;
export type Sitter = Lobby['seats'][number];
export type Place = v.InferOutput<typeof PlaceSchema>;
export type Farewell = Extract<FromHost, { type: 'bye' }>['why'];

/** Any other is large to answer, or has the host write to storage or every phone draw. */
const isCheap = (message: FromGuest): boolean =>
  message.type === 'kept' || (message.type === 'request' && ['seen', 'play'].includes(message.request.name));

export const FROM_GUEST: Intake<FromGuest> = {
  ...{ schema: FromGuestSchema, longest: 1000, framesPerSecond: 40 },
  surcharge: (message) => (isCheap(message) ? 0 : 3),
};
export const FROM_HOST: Intake<FromHost> = { schema: FromHostSchema, longest: 4_000_000, framesPerSecond: 1000 };
