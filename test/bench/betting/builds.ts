import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build, type Rolldown } from 'vite';
import type { Brain } from '../../../src/engine/brain';
import type { Game, Options } from '../../../src/engine/game';
import type { BettingState } from '../../../src/games/betting/state';
import type { BettingView } from '../../../src/games/betting/view';
import { RELEASE } from '../../browser/support/release';
import { releaseCatalog } from '../release-brains';
import { hexCards } from './hex-cards';
import { ioCards } from './io-cards';

export type BuildName = 'this' | 'release';
export type VariantName = 'io' | 'single' | 'combine';

export const VARIANTS = {
  io: { title: 'Input/Output', id: 'input-output', options: {}, cards: ioCards },
  single: { title: 'HexaDecimal, single', id: 'hexadecimal', options: { saves: 'single' }, cards: hexCards('single') },
  combine: {
    title: 'HexaDecimal, combine',
    id: 'hexadecimal',
    options: { saves: 'combine' },
    cards: hexCards('combine'),
  },
} as const;

/** One build's rules and brain for one game. */
export interface Build {
  readonly game: Game<BettingState, BettingView>;
  readonly brain: Brain<BettingView>;
  readonly options: Options;
}

/** The names that a variable of the environment lists, with commas between them. */
export function chosen<Name extends string>(variable: string, all: readonly Name[], usual = all): readonly Name[] {
  const names = process.env[variable]?.split(',') as Name[] | undefined;
  if (names?.some((name) => !all.includes(name))) throw new RangeError(`${variable} takes ${all.join(', ')}.`);
  return names ?? usual;
}

export function positive(variable: string, usual: number) {
  const number = Number(process.env[variable] ?? usual);
  if (!(number > 0 && Number.isFinite(number))) throw new RangeError(`${variable} takes a number above 0.`);
  return number;
}

export const chosenVariants = (usual?: VariantName[]) => chosen('NIBBLE_GAME', ['io', 'single', 'combine'], usual);
export const chosenSeats = () => chosen('NIBBLE_SEATS', ['2', '4']).map(Number);
export const chosenBuilds = () => chosen<BuildName>('NIBBLE_BUILD', ['this', 'release']);
export const scaled = (samples: number) => Math.ceil(samples * positive('NIBBLE_SCALE', 1));

type Catalog = typeof import('../../../src/games/catalog');

/** Bundled as the app is, because bots run slower under tsx. */
async function bundledCatalog(name: BuildName): Promise<Catalog> {
  if (name === 'release') await releaseCatalog();
  const root = name === 'release' ? join(tmpdir(), `nibble-source-${RELEASE}`) : '.';
  const lib = { entry: 'src/games/catalog.ts', formats: ['es' as const] };
  const [bundle] = (await build({
    root,
    configFile: false,
    logLevel: 'error',
    build: { lib, target: 'es2022', write: false, rolldownOptions: { output: { codeSplitting: false } } },
  })) as Rolldown.RolldownOutput[];
  const source = `${bundle.output[0].code}\n//# sourceURL=${name}-catalog.js`;
  return import(`data:text/javascript;base64,${Buffer.from(source).toString('base64')}`);
}

const catalogs: Partial<Record<BuildName, Catalog>> = {};

export async function loadBuild(name: BuildName, variant: VariantName): Promise<Build> {
  const { loadGame, loadBrain } = (catalogs[name] ??= await bundledCatalog(name));
  const { id, options } = VARIANTS[variant];
  return { game: (await loadGame(id)) as Build['game'], brain: await loadBrain(id), options };
}
