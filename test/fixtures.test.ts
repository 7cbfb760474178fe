// The files under fixtures/format-* are frozen: every later release must open them. Add a folder, and change none.
import 'fake-indexeddb/auto';
import { readdirSync, readFileSync } from 'node:fs';
import { clear, setMany } from 'idb-keyval';
import { describe, expect, test } from 'vitest';
import { readChallenge } from '../src/app/compare/challenge';
import { unpacked } from '../src/app/game-link';
import { parseLink } from '../src/app/links';
import type { Game } from '../src/engine/game';
import { GAMES, type GameId, loadGame } from '../src/games/catalog';
import { readBackup } from '../src/history/backup-file';
import { dailyDeal } from '../src/history/daily';
import { importBackup } from '../src/history/import';
import { readLine, summarise } from '../src/host/line';
import { database } from '../src/storage/database';
import { owedTo } from '../src/storage/owed';
import { loadSettings, readSettings } from '../src/storage/settings';
import './support/backups';
import { after, legalMoves } from './support/play';
import { readings } from './support/readings';

const positionOf = (game: Game, state: unknown) => ({
  toAct: game.toAct(state) ?? null,
  scores: game.scores(state),
  winners: game.winners(state) ?? null,
  legal: legalMoves(game, state).toSorted(),
});

describe.each(readdirSync('test/fixtures').filter((name) => name.startsWith('format-')))('%s', async (folder) => {
  const expected = JSON.parse(readFileSync(`test/fixtures/${folder}/expected.json`, 'utf8'));
  const read = await readBackup(new Blob([readFileSync(`test/fixtures/${folder}/backup.json`)]));
  if (!read.ok) throw new Error(read.reason);

  test('each saved game opens, whole, at its position', async () => {
    const positions: Record<string, unknown> = {};
    for (const saved of read.value.games) {
      const line = await readLine(saved);
      if (!line.ok) throw new Error(line.reason);
      const { rules, record, states } = line.value;
      // A review rides in its game only in a backup. The readings below hold it to account.
      const fields = Object.entries(saved as object).filter(([name]) => name !== 'review');
      expect(record).toMatchObject(Object.fromEntries(fields));
      positions[record.id] = { ...positionOf(rules, states[record.cursor]), status: summarise(line.value).status };
    }
    expect(positions).toEqual(expected.positions);
  });

  test('the settings keep their values', () => {
    expect(readSettings(read.value.settings)).toMatchObject(read.value.settings as object);
  });

  test('each link opens at its position', async () => {
    expect(expected.links.length).toBeGreaterThanOrEqual(12);
    for (const { link, position } of expected.links) {
      const route = parseLink(link);
      if (route.to !== 'deal' && route.to !== 'shared') throw new Error(`${link} leads to ${JSON.stringify(route)}`);
      const game = await loadGame(route.game);
      const moves = route.to === 'shared' ? unpacked(route).moves.slice(0, route.at) : [];
      expect(positionOf(game, after(game, game.start(route), ...moves)), link).toEqual(position);
    }
  });

  test('each date keeps its deals', async () => {
    for (const [date, deals] of Object.entries<Record<GameId, number>>(expected.daily))
      for (const [id, deal] of Object.entries(deals)) expect(await dailyDeal(id as GameId, date)).toBe(deal);
  });
});

describe('what format-1-additions has stored', () => {
  const text = (name: string) => readFileSync(`test/fixtures/format-1-additions/${name}.json`, 'utf8');
  const expected = JSON.parse(text('expected'));

  test('reads the same from storage', async () => {
    await clear(database);
    await setMany(JSON.parse(text('store')), database);
    await loadSettings();
    expect(await readings(expected.today)).toEqual(expected.readings);
    expect(await owedTo('bob-Zx81-token')).toEqual([{ id: 'hosted', seat: 2 }]);
  });

  test('reads the same from its backup', async () => {
    await clear(database);
    await importBackup([new File([text('backup')], 'backup.json')]);
    expect(await readings(expected.today)).toEqual(expected.readings);
  });

  test('each challenge holds its sender’s game', async () => {
    expect(expected.challenges).toHaveLength(4);
    for (const { link, position, sender } of expected.challenges) {
      const route = parseLink(link);
      if (route.to !== 'challenge') throw new Error(`${link} leads to ${JSON.stringify(route)}`);
      const { rules, record, states } = await readChallenge(route, route.challenge);
      expect([positionOf(rules, states[record.cursor]), record.seats[0].name]).toEqual([position, sender]);
    }
  });
});

test.each(GAMES.filter(({ seats }) => seats === 1))(
  'the deals of the day in $name differ, and can be won',
  async ({ id }) => {
    const dates = Array.from({ length: 366 }, (_, day) =>
      new Date(Date.UTC(2027, 0, day + 1)).toISOString().slice(0, 10),
    );
    const deals = await Promise.all(dates.map((date) => dailyDeal(id, date)));
    expect(new Set(deals).size).toBe(366);
    const [game, { solve }] = await Promise.all([loadGame(id), import(`../src/games/${id}/solver.ts`)]);
    for (const deal of deals.slice(0, 10))
      expect(solve(game.start({ deal }), { nodes: 2_000_000 }).verdict).toBe('solved');
  },
);
