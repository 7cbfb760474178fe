// Whole games through links that delay, reorder, drop, repeat, fall silent and are replaced.
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import type { Client } from '../../src/client/client';
import { pick, seededRandom } from '../../src/engine/random';
import { loadBrain } from '../../src/games/catalog';
import type { Host } from '../../src/host/host';
import { readLine, summarise } from '../../src/host/line';
import { seatPlayedBy } from '../../src/host/turns';
import { hostFor, Shelf, stringsIn } from '../host/support';
import type { Audit } from '../support/audit';
import { dealt, FOR_SEVERAL, opened, partyFor, passing, Visitor } from './support';

const OPTIONS = {
  'go-access': [{ seats: 6 }, { seats: 3, win: 'books' }],
  'input-output': [
    { seats: 6, hands: 4 },
    { seats: 2, hands: 4 },
  ],
  hexadecimal: [
    { seats: 5, hands: 4, saves: 'combine' },
    { seats: 3, hands: 4 },
  ],
  lan: [{ hands: 4 }, { hands: 1 }],
} as Record<string, Record<string, string | number>[]>;

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** A kind that is asked for spells a card that need not have been seen. */
const withoutKinds = (key: string, value: unknown) => (key === 'kind' ? undefined : value);

describe.each(FOR_SEVERAL)('$name', async (spec) => {
  const { audit }: { audit: Audit } = await import(`../games/${spec.id}/audit.ts`);
  const brain = await loadBrain(spec.id);
  const deck = new Set(audit.deck);
  const cardsIn = (json: string) =>
    stringsIn(JSON.parse(json, withoutKinds))
      .flatMap((text) => text.split(/[:,]/))
      .filter((text) => deck.has(text));

  /**
   * Reads each message as it is first sent. The contract test shows that a view holds only what its seat has seen, so
   * every view in a message must be that seat's, and the rest of it may name no card that the latest does not.
   */
  function watch(
    visitor: Visitor,
    seat: number,
    hostNow: () => Host | undefined,
    tally: { read: number; faults: string[] },
  ) {
    let [last, text] = [0, ''];
    let cable = visitor.cable;
    visitor.onFrame = (frame) => {
      if (cable !== visitor.cable) [last, text, cable] = [0, '', visitor.cable];
      const [head, number, end] = /^(\d+) \d+ (.)/.exec(frame)!;
      if (Number(number) <= last) return;
      last = Number(number);
      text += frame.slice(head.length);
      const host = hostNow();
      if (end === '+') return;
      const json = text;
      text = '';
      if (!host || (host.now.isOver && JSON.parse(json).type === 'record')) return;
      const { rules, states, record, state, turn } = host.now;
      const viewAt = (cursor: number) => JSON.stringify(rules.view(states[cursor], seatPlayedBy(record, seat)));
      const isOwn = (view: string) => [...states.keys()].reverse().some((cursor) => viewAt(cursor) === view);
      const open = turn.of === 'nobody' ? [] : rules.moves(rules.view(state, turn.of === 'table' ? turn.seat : seat));
      const rest = JSON.stringify(JSON.parse(json), (key, value) => {
        if (key === 'view' && !isOwn(JSON.stringify(value))) tally.faults.push('another seat’s view');
        if (key === 'moves' && value.some((move: string) => !open.includes(move))) tally.faults.push('other moves');
        return key === 'view' || key === 'moves' ? undefined : value;
      });
      tally.read++;
      tally.faults.push(...cardsIn(rest).filter((card) => !cardsIn(viewAt(record.cursor)).includes(card)));
      if (json.includes(String(record.deal)) || json.includes('token-of')) tally.faults.push(`a secret in ${rest}`);
    };
  }

  test.each([0, 1])('every phone ends on the host’s position, and is sent no hidden card (%i)', async (round) => {
    const random = seededRandom(round + 1, spec.id.length);
    const weather = { random, longestDelay: 150, drops: 0.08, repeats: 0.1 };
    const options = OPTIONS[spec.id][round];
    const shelf = new Shelf();
    let party = partyFor(spec.id, options);
    party.level.value = 'easy';
    const tally = { read: 0, faults: [] as string[] };
    let own: Awaited<ReturnType<typeof dealt>> | undefined = undefined;
    // In a larger game one seat is left to a bot.
    const visitors = Array.from(
      { length: Math.max(1, Number(options.seats ?? 4) - 2) },
      (_, at) => new Visitor(`G${at}`),
    );
    for (const [at, visitor] of visitors.entries()) {
      watch(visitor, at + 1, () => own?.host, tally);
      visitor.connect(party, weather);
      while (!visitor.guest.lobby.value) await passing(200);
    }
    own = await dealt(party, spec.lastDeal - 777 * (round + 1), { store: shelf.store() });

    /** By position, the first move that its player made there. */
    const meant = new Map<number, string>();
    const tapped = new Map<Client, number>();
    const decide = (client?: Client) => {
      if (!client || client.moves.value.length === 0) return;
      const { view, cursor, moves } = client.shown.value;
      // An impatient player taps again.
      if (tapped.get(client) === cursor && random() > 0.1) return;
      tapped.set(client, cursor);
      const move = meant.get(cursor) ?? brain.advise(view, { level: 'easy', seed: cursor }).move ?? moves[0];
      meant.set(cursor, move);
      client.pick((view as { hand?: string[] }).hand?.slice(0, 2) ?? []);
      if (random() < 0.05) void client.log(Math.max(-1, cursor - 20));
      void client.play(move);
    };
    const mishaps = { silences: 0, exchanges: 0, kills: 0 };
    for (let steps = 0; !own.host.now.isOver; steps++) {
      expect(steps).toBeLessThan(4000);
      for (const { client } of [own, ...visitors]) decide(client);
      const visitor = pick(visitors, random);
      const { cursor } = own.host.record;
      if (cursor > 6 + 40 * mishaps.silences) {
        const { cable } = visitor;
        mishaps.silences++;
        cable.isCut = true;
        setTimeout(() => (cable.isCut = cable !== visitor.cable), 3000 + 9000 * random());
      } else if (cursor > 9 + 50 * mishaps.exchanges) {
        mishaps.exchanges++;
        visitor.connect(party, weather);
      } else if (cursor > 12 && mishaps.kills === 0) {
        mishaps.kills++;
        const stored = structuredClone(shelf.records.get(own.host.record.id));
        for (const { cable } of visitors) cable.isCut = true;
        own.stop();
        party.close();
        const read = await readLine(stored);
        if (!read.ok) throw new Error(read.reason);
        party = partyFor(spec.id);
        own = await opened(party, hostFor(read.value));
        for (const other of visitors.toReversed()) other.connect(party, weather);
      }
      await passing(400);
    }
    await passing(60_000);

    const { rules, state, record, winners } = own.host.now;
    expect(Object.values(mishaps)).not.toContain(0);
    expect(tally.faults).toEqual([]);
    expect(tally.read).toBeGreaterThan(record.cursor);
    const decisions = [...record.moves.entries()].filter(([index]) => !record.automatic.includes(index));
    expect(decisions.filter(([index, move]) => meant.get(index) !== move)).toEqual([]);
    for (const [at, { client, history }] of visitors.entries()) {
      const seat = at + 1;
      expect(client!.shown.value).toMatchObject({ cursor: record.cursor, view: rules.view(state, seat), winners });
      expect(history.at(-1)).toMatchObject({ id: record.id, deal: record.deal, moves: record.moves, seat });
      expect(history.at(-1)!.screen).toEqual({});
      const { score } = summarise({ ...own.host.now, record: history.at(-1)! });
      expect(score).toBe(rules.scores(state)[seat]);
    }
  });
});
