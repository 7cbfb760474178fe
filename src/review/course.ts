// How a person stood through the hands, and what moved them.
import { sum } from '../engine/sum';
import { costOf, type Finding, isMistaken, lossOf } from '../storage/review-record';
import type { Chapter } from './reviewer';

const MOST_SWINGS = 3;
/** The share of the chart's height by which the cards must move a player, to make a turning point. */
const LEAST_SWING = 0.25;

/** A decision, or the end of a hand. Where there are several hands, the earlier ones' results are added in. */
export interface Station {
  /** How far along it comes, from 0 to 1. It does not change as more is judged. */
  readonly along: number;
  /** The number of moves made by then. */
  readonly at: number;
  /** How the player stood on getting there, and after their move. */
  readonly before: number;
  readonly after: number;
  readonly finding?: Finding;
}

/** `start + cards + play` is `result`. */
export interface Ledger {
  /** A game's chance of being won, at its first decision. A hand starts from nothing. */
  readonly start: number;
  readonly cards: number;
  readonly play: number;
  readonly result: number;
}

/** A mistake, or a swing that came about on the way to a station. */
export interface TurningPoint {
  readonly by: 'play' | 'cards';
  readonly station: Station;
  readonly change: number;
}

/** As far as the first `done` decisions. A hand that was broken off ends where its last decision left it. */
export function courseOf(
  chapters: readonly Chapter[],
  findings: readonly Finding[],
  outcomes: readonly number[],
  done: number,
): Station[] {
  const byEnd = new Map(findings.map((finding) => [finding.to, finding]));
  const last = Math.max(1, sum(chapters.map(({ decisions }) => decisions.length + 1)) - 1);
  const stations: Station[] = [];
  let [place, earlier] = [0, 0];
  for (const [index, { decisions, to, isBrokenOff }] of chapters.entries()) {
    let standing = earlier;
    for (const decision of decisions) {
      if (place - index >= done) return stations;
      const along = place++ / last;
      const finding = byEnd.get(decision.to);
      if (!finding) continue;
      const before = earlier + finding.best;
      standing = before - lossOf(finding);
      stations.push({ along, at: finding.at, before, after: standing, finding });
    }
    earlier = isBrokenOff ? standing : earlier + outcomes[index];
    stations.push({ along: place++ / last, at: to, before: earlier, after: earlier });
  }
  return stations;
}

/** The play is what the decisions lost against the best. The cards are all the rest, and take in what others did. */
export function ledgerOf(stations: readonly Station[], isChance: boolean): Ledger {
  const start = isChance ? (stations.at(0)?.before ?? 0) : 0;
  const result = stations.at(-1)?.after ?? 0;
  const play = sum(stations.map(({ before, after }) => after - before));
  return { start, play, result, cards: result - start - play };
}

/** The lowest and highest standing to draw. */
export const rangeOf = (stations: readonly Station[], isChance: boolean): [number, number] =>
  stations.reduce<[number, number]>(
    ([low, high], { before, after }) => [Math.min(low, after), Math.max(high, before)],
    [0, isChance ? 1 : 0],
  );

export const costliestFirst = (findings: readonly Finding[]): Finding[] =>
  findings.filter(isMistaken).sort((a, b) => b.gap - a.gap || costOf(b) - costOf(a));

export const mistakesOn = (stations: readonly Station[]): TurningPoint[] =>
  stations.flatMap((station) =>
    station.finding && isMistaken(station.finding) ? [{ by: 'play', station, change: -station.finding.gap }] : [],
  );

/** The largest few, in the order of play. */
export function swingsOn(stations: readonly Station[], isChance: boolean): TurningPoint[] {
  const [low, high] = rangeOf(stations, isChance);
  return stations
    .slice(1)
    .map((station, index): TurningPoint => ({ by: 'cards', station, change: station.before - stations[index].after }))
    .filter(({ change }) => Math.abs(change) > LEAST_SWING * (high - low))
    .sort((a, b) => Math.abs(b.change) - Math.abs(a.change))
    .slice(0, MOST_SWINGS)
    .sort((a, b) => a.station.at - b.station.at);
}
