// The finished games between phones that a guest's phone has yet to keep. They wait for its next visit to any table here.
import { del, set } from 'idb-keyval';
import type { Seat } from '../engine/game';
import { database, entriesUnder } from './database';

const prefixFor = (token: string): string => `owed:${token}:`;

export const noteOwed = (token: string, id: string, seat: Seat): Promise<void> =>
  set(prefixFor(token) + id, seat, database);

export const forgetOwed = (token: string, id: string): Promise<void> => del(prefixFor(token) + id, database);

export const owedTo = async (token: string): Promise<{ id: string; seat: Seat }[]> =>
  (await entriesUnder(prefixFor(token))).map(([id, seat]) => ({ id, seat: Number(seat) }));
