import type { Brain } from '../engine/brain';
import type { Rules } from '../engine/game';
import type { Critic } from '../engine/judge';
import type { GameSpec } from '../engine/spec';
import { quoted } from '../engine/words';
import { spec as bisley } from './bisley/spec';
import { spec as goAccess } from './go-access/spec';
import { spec as hexadecimal } from './hexadecimal/spec';
import { spec as inputOutput } from './input-output/spec';
import { spec as lan } from './lan/spec';
import { spec as solohex } from './solohex/spec';

export const GAMES = [bisley, solohex, goAccess, inputOutput, hexadecimal, lan] as const;
export type GameId = (typeof GAMES)[number]['id'];

export const isGameId = (id: string): id is GameId => GAMES.some((spec) => spec.id === id);

/** Throws a RangeError that names an unknown game. */
export function specOf(id: string): GameSpec<GameId> {
  const found = GAMES.find((spec) => spec.id === id);
  if (!found) throw new RangeError(`Nibble has no game called ${quoted(id)}.`);
  return found;
}

export async function loadGame(id: GameId): Promise<Rules> {
  const module: { rules: Rules } = await import(`./${specOf(id).id}/rules.ts`);
  return module.rules;
}

export async function loadBrain(id: GameId): Promise<Brain> {
  const module: { brain: Brain } = await import(`./${specOf(id).id}/bot/brain.ts`);
  return module.brain;
}

export async function loadJudge(id: GameId): Promise<Critic> {
  const module: { judge: Critic } = await import(`./${specOf(id).id}/judge/judge.ts`);
  return module.judge;
}
