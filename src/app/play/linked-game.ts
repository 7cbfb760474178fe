import type { Line } from '../../host/line';

let latest: Line | undefined;

/** A game from a link is in no history, so the latest one is held here for its review. */
export function holdLinkedGame(line: Line): void {
  latest = { ...line, record: { ...line.record, cursor: line.record.moves.length } };
}

export const linkedGame = (id: string): Line | undefined => (latest?.record.id === id ? latest : undefined);
