import 'fake-indexeddb/auto';
import { clear } from 'idb-keyval';
import { beforeEach, expect, test, vi } from 'vitest';
import { ledger } from '../../src/device/ledger';
import { deleteGames } from '../../src/history/deleting';
import { database, transact } from '../../src/storage/database';
import { putEntry } from '../../src/storage/games';
import { owedTo } from '../../src/storage/owed';
import { dealt, partyFor, Visitor } from './support';

const soon = (check: () => unknown) => vi.waitFor(check, { timeout: 20_000 });
const owedNow = async () => ({ ada: await owedTo('token-of-Ada'), bob: await owedTo('token-of-Bob') });

beforeEach(() => clear(database));

/** Bob is cut off as the game ends, and the host then closes the table. */
async function missedByBob() {
  const party = partyFor('go-access', { seats: 3 }, ledger);
  const [ada, bob] = [new Visitor('Ada').connect(party), new Visitor('Bob').connect(party)];
  await soon(() => expect(party.lobby.value.seats.map(({ name }) => name)).toEqual(['Hal', 'Ada', 'Bob']));
  const { host, client } = await dealt(party, 7);
  bob.cable.isCut = true;
  client.giveUp();
  const { id } = host.record;
  await soon(async () => expect(await owedNow()).toEqual({ ada: [], bob: [{ id, seat: 2 }] }));
  await transact((store) => putEntry(store, host.entry()));
  party.close();
  return { id, ada, bob };
}

test('a guest who missed the end is given the game at the host’s next table, once', async () => {
  const { id, ada, bob } = await missedByBob();
  const later = partyFor('lan', {}, ledger);
  for (const visitor of [ada, bob]) visitor.connect(later);
  await soon(async () => expect(await owedNow()).toEqual({ ada: [], bob: [] }));
  expect(ada.history).toMatchObject([{ id, seat: 1 }]);
  expect(bob.history).toMatchObject([{ id, seat: 2, givenUp: true }]);
  later.close();
});

test('a game that the host has deleted is owed no longer', async () => {
  const { id, bob } = await missedByBob();
  await deleteGames([id]);
  const later = partyFor('lan', {}, ledger);
  bob.connect(later);
  await soon(async () => expect(await owedNow()).toEqual({ ada: [], bob: [] }));
  expect(bob.history).toEqual([]);
  later.close();
});
