import * as v from 'valibot';
import { LEVELS } from '../engine/brain';
import { GAMES } from '../games/catalog';

/** Rises when the shape of anything stored changes. See docs/formats.md. */
export const FORMAT = 1;
export const LONGEST_NAME = 24;

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
/** Milliseconds since 1970, within the range of a Date. */
const time = v.pipe(count, v.maxValue(8.64e15));

export const OptionsSchema = v.record(v.string(), v.union([v.string(), v.number()]));
export const PlayerSchema = v.object({
  name: v.pipe(v.string(), v.maxLength(LONGEST_NAME)),
  kind: v.picklist(['person', ...LEVELS]),
});

const common = {
  format: v.literal(FORMAT),
  id: v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/)),
  game: v.picklist(GAMES.map((spec) => spec.id)),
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
};

const SavedGameSchema = v.object({
  ...common,
  revision: count,
  rulesVersion: count,
  seats: v.array(PlayerSchema),
  moves: v.array(v.string()),
  /** The indexes of the moves that were no decision of a person's: a bot's, an aid's, or the rest of a run. */
  automatic: v.array(count),
  /** From move `from` until the hand ends, `seat` is played by the person in seat `by`, or by a bot. */
  standIns: v.array(v.object({ seat: count, by: v.union([count, v.literal('bot')]), from: count })),
  /** The screen's own state. A screen checks what it reads from here. */
  screen: v.record(v.string(), v.unknown()),
});

const SummarySchema = v.object({
  ...common,
  people: count,
  status: v.picklist(['playing', 'won', 'lost']),
  /** This and `status` and `figures` are those of the first person's seat. */
  score: v.number(),
  figures: v.record(v.string(), v.number()),
});

export type Player = v.InferOutput<typeof PlayerSchema>;
export type SavedGame = Readonly<v.InferOutput<typeof SavedGameSchema>>;
export type Summary = Readonly<v.InferOutput<typeof SummarySchema>>;

export type Refusal = { readonly ok: false; readonly reason: string; readonly newer?: boolean };
export type Read<Value> = { readonly ok: true; readonly value: Value } | Refusal;

export const NEWER_GAME: Refusal = {
  ok: false,
  newer: true,
  reason: 'It was saved by a newer release of Nibble. Update the app to open it.',
};

export const isFromNewerRelease = (data: unknown): boolean =>
  v.is(v.object({ format: v.pipe(v.number(), v.minValue(FORMAT + 1)) }), data);

/** Checks the shape alone. Whether the moves are legal is for the rules to say. */
export function readRecord(data: unknown): Read<SavedGame> {
  if (isFromNewerRelease(data)) return NEWER_GAME;
  const parsed = v.safeParse(SavedGameSchema, data, { abortEarly: true });
  if (parsed.success) return { ok: true, value: parsed.output };
  const field = v.getDotPath(parsed.issues[0]);
  return { ok: false, reason: field ? `Its “${field.slice(0, 40)}” is missing or wrong.` : 'It is not a saved game.' };
}

export const isSummary = (data: unknown): data is Summary => v.is(SummarySchema, data);

/** `crypto.randomUUID` is missing over plain HTTP. */
export const newId = (): string =>
  [Date.now(), ...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join('-');
