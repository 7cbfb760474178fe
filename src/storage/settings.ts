import { signal } from '@preact/signals';
import { get, update } from 'idb-keyval';
import { DIFFICULTIES } from '../engine/brain';
import type { GameSpec } from '../engine/spec';
import { database, retryingOnce } from './database';

const KEY = 'settings';

const asObject = (data: unknown): object => (typeof data === 'object' && !Array.isArray(data) && data) || {};

const oneOf =
  <const Values extends readonly string[]>(...values: Values) =>
  (data: unknown): Values[number] =>
    values.find((value) => value === data) ?? values[0];
const flag =
  (usual: boolean) =>
  (data: unknown): boolean =>
    typeof data === 'boolean' ? data : usual;

/** A setting that is missing or damaged takes its default, and leaves the others alone. Home loads no schema for that. */
const READERS = {
  theme: oneOf('auto', 'light', 'dark'),
  fourColour: flag(false),
  /** LAN's own, since its long hands are hard to read in two colours, and Solohex builds by two. */
  bridgeFourColour: flag(true),
  /** Bridge's shapes and names in LAN. */
  bridge: flag(false),
  decimals: flag(false),
  leftHanded: flag(false),
  reducedMotion: flag(false),
  sound: flag(true),
  vibration: flag(true),
  pace: oneOf('normal', 'slow', 'fast'),
  /** Whether the cast speaks up. */
  reactions: flag(true),
  light: flag(false),
  /** Which new patience deals to pick. */
  deals: oneOf('winnable', ...DIFFICULTIES, 'any'),
  /** By aid name, where the player has chosen. */
  aids: (data: unknown): Record<string, boolean> =>
    Object.fromEntries(Object.entries(asObject(data)).filter(([, isOn]) => typeof isOn === 'boolean')),
  /** Unchecked: see setups.ts. */
  setups: asObject,
  /** The games whose lesson has been offered. */
  lessonsOffered: (data: unknown): string[] => (Array.isArray(data) ? data.filter((id) => typeof id === 'string') : []),
};

export type Settings = { readonly [Name in keyof typeof READERS]: ReturnType<(typeof READERS)[Name]> };

export const readSettings = (data: unknown): Settings =>
  Object.fromEntries(
    Object.entries(READERS).map(([name, read]) => [name, read(Reflect.get(asObject(data), name))]),
  ) as Settings;

export const settings = signal(readSettings({}));

export async function loadSettings(): Promise<void> {
  settings.value = readSettings(await retryingOnce(() => get<unknown>(KEY, database)).catch(() => undefined));
}

/** Only the changed settings are written, so those of another window or a newer release stay. */
export function changeSettings(change: Partial<Settings>): Promise<void> {
  settings.value = { ...settings.value, ...change };
  // Without storage a setting still holds until the app is closed.
  return update<unknown>(KEY, (stored) => ({ ...asObject(stored), ...change }), database).catch(() => undefined);
}

/** Rewrites the settings as they are stored: only those that have been chosen or imported are there. */
export async function rewriteSettings(rewrite: (stored: object) => object): Promise<void> {
  await update<unknown>(KEY, (stored) => rewrite(asObject(stored)), database);
  await loadSettings();
}

export const hasFourColours = (spec: GameSpec): boolean =>
  settings.value[spec.isBridge ? 'bridgeFourColour' : 'fourColour'];

export const aidsOn = (spec: GameSpec): ReadonlySet<string> =>
  new Set(spec.aids.filter(({ name, on }) => settings.value.aids[name] ?? on).map(({ name }) => name));
