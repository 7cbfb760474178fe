import * as v from 'valibot';
import { LEVELS } from '../engine/brain';
import { CAST, CHARACTERS } from '../engine/cast';
import { quoted } from '../engine/words';
import { GAMES } from '../games/catalog';
import { FORMAT, LATEST_TIME } from './format';
import { excessOf } from './limits';

export * from './format';

/** Every saved game has this. A game's rules never change: a variant is a new option. */
export const RULES_VERSION = 1;
export const LONGEST_NAME = 24;
export const LONGEST_CHALLENGE = 100_000;

const GAME_IDS = GAMES.map((spec) => spec.id);

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const time = v.pipe(count, v.maxValue(LATEST_TIME));

export const OptionsSchema = v.record(v.string(), v.union([v.string(), v.number()]));
export const PLAYER_KINDS = ['person', ...LEVELS] as const;

export const PlayerSchema = v.pipe(
  v.object({
    name: v.pipe(v.string(), v.maxLength(LONGEST_NAME)),
    kind: v.picklist(PLAYER_KINDS),
    character: v.optional(v.picklist(CHARACTERS)),
  }),
  v.check(({ kind, character }) => !character || CAST[character].level === kind),
);

const SavedGameSchema = v.object({
  format: v.literal(FORMAT),
  id: v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/)),
  game: v.picklist(GAME_IDS),
  deal: count,
  options: OptionsSchema,
  /** The number of moves that have been played and not undone. */
  cursor: count,
  createdAt: time,
  updatedAt: time,
  elapsed: count,
  assisted: v.boolean(),
  givenUp: v.boolean(),
  /** The date whose deal of the day it is. */
  daily: v.optional(v.pipe(v.string(), v.isoDate())),
  /** It once ended in time to keep that date for the streak, which no later move or time zone takes back. */
  inTime: v.optional(v.literal(true)),
  /** The challenge that it answers, as its link has it. It is checked when it is read. */
  challenge: v.optional(v.pipe(v.string(), v.maxLength(LONGEST_CHALLENGE))),
  /** Only in a game between phones: the seat of this one. */
  seat: v.optional(count),
  revision: count,
  rulesVersion: count,
  seats: v.array(PlayerSchema),
  moves: v.array(v.string()),
  /** The indexes of the moves that were no decision of a person's: a bot's, an aid's, or the rest of a run. */
  automatic: v.array(count),
  /** The indexes of the moves that came from a solution or another's play. They are undone as a person's, and not judged. */
  given: v.optional(v.array(count)),
  /** From move `from` until the hand ends, `seat` is played by the person in seat `by`, or by a bot. */
  standIns: v.array(v.object({ seat: count, by: v.union([count, v.literal('bot')]), from: count })),
  /** The screen's own state. A screen checks what it reads from here. */
  screen: v.record(v.string(), v.unknown()),
});

export type Player = v.InferOutput<typeof PlayerSchema>;
export type SavedGame = Readonly<v.InferOutput<typeof SavedGameSchema>>;

export type Refusal = { readonly ok: false; readonly reason: string; readonly newer?: boolean };
export type Read<Value> = { readonly ok: true; readonly value: Value } | Refusal;

export const refused = (reason: string): Refusal => ({ ok: false, reason });

/** The data as the schema gives it, or the first field that is wrong. `what` is what it should be: "a saved game". */
export function readShape<Value>(schema: v.GenericSchema<unknown, Value>, data: unknown, what: string): Read<Value> {
  const parsed = v.safeParse(schema, data, { abortEarly: true });
  if (parsed.success) return { ok: true, value: parsed.output };
  const field = v.getDotPath(parsed.issues[0]);
  return refused(field ? `Its ${quoted(field)} is missing or wrong.` : `It is not ${what}.`);
}

export const NEWER_GAME: Refusal = {
  ok: false,
  newer: true,
  reason: 'It was saved by a newer release of Nibble. Update the app to open it.',
};

const NewerSchema = v.union([
  v.object({ format: v.pipe(v.number(), v.minValue(FORMAT + 1)) }),
  v.object({ format: v.literal(FORMAT), game: v.pipe(v.string(), v.regex(/^[a-z-]+$/), v.notValues(GAME_IDS)) }),
]);

/** It has a later format, or is of a game that this release does not have. */
export const isFromNewerRelease = (data: unknown): boolean => v.is(NewerSchema, data);

/** Checks the shape alone. Whether the moves are legal is for the rules to say. */
export function readRecord(data: unknown): Read<SavedGame> {
  if (isFromNewerRelease(data)) return NEWER_GAME;
  const excess = excessOf(data);
  return excess ? refused(excess) : readShape(SavedGameSchema, data, 'a saved game');
}
