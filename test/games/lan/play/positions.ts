import { readFileSync } from 'node:fs';
import type { Level } from '../../../../src/engine/brain';
import { brain } from '../../../../src/games/lan/bot/brain';
import { rules } from '../../../../src/games/lan/rules';
import { after } from '../../../support/play';
import { viewToAct } from './support';

/** A position in the first hand of a deal, and the moves that are no blunder in it. */
interface Posed {
  readonly kind: string;
  readonly deal: number;
  readonly moves: readonly string[];
  readonly acceptable: readonly string[];
}

export const positionsIn = (file: string) =>
  readFileSync(file, 'utf8')
    .trim()
    .split('\n')
    .map((line): Posed => JSON.parse(line));

export const moveIn = ({ deal, moves }: Posed, level: Level, seed: number) =>
  brain.advise(viewToAct(after(rules, rules.start({ deal }), ...moves)), { level, seed }).move!;
