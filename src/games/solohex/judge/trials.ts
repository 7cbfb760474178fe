import type { Move } from '../../../engine/game';
import { sum } from '../../../engine/sum';
import { settled } from '../moves';
import { spell } from '../solver/load';
import { rejoin } from '../solver/rejoin';
import { search, type SearchResult } from '../solver/search';
import type { State, View } from '../state';
import type { Decks } from './decks';
import { prospectKey } from './prospects';

/** As far as a hint ever looks. */
const SEARCH_NODES = 20_000;
/** Setting a search up costs about as much as this many nodes. */
const SETUP_NODES = 40;
/** What a deck that the search cannot decide counts as, and the standard deviation of that guess. */
const UNDECIDED = 0.15;
const UNDECIDED_SPREAD = 0.3;

/** Long searches are kept, since a hard position is met again at every draw. No answer depends on what is kept. */
const LONG_NODES = 1000;
const MOST_KEPT = 2000;
const kept = new Map<string, SearchResult>();

function searchOnce(state: State): SearchResult {
  const { deck, view } = state;
  const key = JSON.stringify([view.draw, view.stacks, view.columns, prospectKey(view), deck]);
  const found = kept.get(key) ?? search(state, SEARCH_NODES);
  if (kept.size === MOST_KEPT) kept.clear();
  if (found.nodes > LONG_NODES) kept.set(key, found);
  return found;
}

/** A position, and how it has fared with the first so many decks: 1 for a win, 0 for none, or UNDECIDED. */
export interface Prospect {
  readonly view: View;
  readonly results: number[];
}

/** Tries the positions that follow from one view on the same decks, so that their gaps owe little to luck. */
export class Trials {
  readonly present: Prospect;
  /** For each deck that wins from the present position, its search. */
  readonly wins = new Map<number, SearchResult>();
  nodes = 0;
  private readonly byKey = new Map<string, Prospect>();

  constructor(
    view: View,
    readonly decks: Decks,
  ) {
    this.present = { view, results: [] };
  }

  stateOf({ view }: Prospect, index: number): State {
    const deck = this.decks.at(index);
    return { deck, view: settled(view, deck) };
  }

  /** The moves that win from the present position with that deck. */
  winningLine(index: number): Move[] {
    return spell(this.stateOf(this.present, index), this.wins.get(index)?.path ?? []);
  }

  /** A position that follows from the present one, tried as `extend` does. Positions that are alike share a prospect. */
  prospectOf(view: View, count: number, allowance: number): Prospect {
    const key = prospectKey(view);
    const prospect = this.byKey.get(key) ?? { view, results: [] };
    this.byKey.set(key, prospect);
    this.extend(prospect, count, allowance);
    return prospect;
  }

  /** Tries more decks, up to `count` in all. After the first two, it stops once it has spent `allowance` nodes. */
  extend(prospect: Prospect, count: number, allowance = Infinity): void {
    const { results } = prospect;
    const limit = this.nodes + allowance;
    while (results.length < Math.min(count, this.decks.count) && (results.length < 2 || this.nodes < limit))
      results.push(this.resultOf(prospect, results.length));
  }

  /** The share of decks that win. It is taken as a part of the present position's, which is the most tried. */
  shareOf({ results }: Prospect): number {
    const all = this.present.results;
    const possible = sum(all.slice(0, results.length));
    return (sum(all) / all.length) * (possible > 0 ? sum(results) / possible : 1);
  }

  /** The first of those with the greatest share. */
  bestOf(prospects: readonly Prospect[]): Prospect {
    return prospects.reduce((best, other) => (this.shareOf(other) > this.shareOf(best) ? other : best));
  }

  /** The standard error of the gap between two shares. */
  errorOf(one: Prospect, other: Prospect): number {
    if (one === other) return 0;
    const count = Math.min(one.results.length, other.results.length);
    const pairs = one.results.slice(0, count).map((result, index) => [result, other.results[index]]);
    const mean = sum(pairs.map(([a, b]) => a - b)) / count;
    // Decks that have all agreed so far do not prove that the next will, so half a disagreement is added.
    const variance = (sum(pairs.map(([a, b]) => (a - b - mean) ** 2)) + 0.5) / count;
    const undecided = pairs.filter(([a, b]) => (a === UNDECIDED) !== (b === UNDECIDED)).length / count;
    return Math.hypot(Math.sqrt((variance / count) * (1 - count / this.decks.count)), UNDECIDED_SPREAD * undecided);
  }

  private resultOf(prospect: Prospect, index: number): number {
    if (prospect !== this.present) {
      this.extend(this.present, index + 1);
      // No move is better than the position that it is made in.
      if (!this.wins.has(index)) return this.present.results[index];
    }
    const state = this.stateOf(prospect, index);
    const found = searchOnce(state);
    this.nodes += found.nodes + SETUP_NODES;
    if (found.verdict === 'impossible') return 0;
    if (found.verdict === 'solved') {
      if (prospect === this.present) this.wins.set(index, found);
      return 1;
    }
    if (prospect === this.present) return UNDECIDED;
    // A move that only leads the solver astray is not to blame.
    return rejoin(state, { state: this.stateOf(this.present, index), moves: this.winningLine(index) }) ? 1 : UNDECIDED;
  }
}
