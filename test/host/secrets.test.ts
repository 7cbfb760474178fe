// Whole games through serialising channels, with every message searched for what its reader must not know.
import { describe, expect, test } from 'vitest';
import { ONLOOKER } from '../../src/engine/game';
import { pick, seededRandom } from '../../src/engine/random';
import { isPatience, seatCount } from '../../src/engine/spec';
import { GAMES } from '../../src/games/catalog';
import type { Host } from '../../src/host/host';
import { type OwnRequests, Refused } from '../../src/host/protocol';
import { ownRequests } from '../../src/host/requests';
import type { Audit } from '../support/audit';
import { randomOptions } from '../support/options';
import { bot, hostFor, lineOf, person, sit, stringsIn, table } from './support';
import { running, settled } from './timers';

const GAMES_PLAYED = 4;
const MOST_DECISIONS = 90;

/** A kind that is asked for spells a card that need not have been seen. */
const withoutKinds = (key: string, value: unknown) => (key === 'kind' ? undefined : value);

describe.each(GAMES)('$name', async (spec) => {
  const { audit }: { audit: Audit } = await import(`../games/${spec.id}/audit.ts`);
  const cardsIn = (json: string) =>
    stringsIn(JSON.parse(json, withoutKinds))
      .flatMap((text) => text.split(/[:,]/))
      .filter((text) => audit.deck.includes(text));

  /** The contract test shows that a view holds only what its seat has seen, so a message may hold no more than that. */
  function guard(host: Host, seatNow: () => number, isOwn = true) {
    const tally = { messages: 0, faults: [] as string[] };
    const onMessage = (json: string) => {
      const { rules, states, record } = host.now;
      const message = JSON.parse(json);
      const { snapshot = message.value?.snapshot, value } = message;
      if (snapshot) {
        const { state, turn } = host.now;
        const open =
          turn.of === 'nobody' ? [] : rules.moves(rules.view(state, turn.of === 'table' ? turn.seat : seatNow()));
        const allowed = open.filter((move) => isOwn || move !== 'quit');
        if (snapshot.moves.join() !== allowed.join()) tally.faults.push('another seat’s moves');
        delete snapshot.moves;
      }
      if (JSON.stringify(message).includes('"moves":')) tally.faults.push('a move list');
      // An answer to `past` is checked against the positions that it was asked for, and a move's trail against its own.
      const from = Array.isArray(value)
        ? record.cursor - 3
        : Math.min(record.cursor, snapshot?.change.from ?? Infinity);
      const to = Math.max(record.cursor, snapshot?.change.from ?? 0);
      const views = states.slice(Math.max(0, from), to + 1).map((state) => rules.view(state, seatNow()));
      const seen = new Set(cardsIn(JSON.stringify(views)));
      tally.messages++;
      tally.faults.push(...cardsIn(JSON.stringify(message)).filter((card) => !seen.has(card)));
      if (json.includes(String(record.deal))) tally.faults.push('the deal');
    };
    return { tally, onMessage };
  }

  async function dealt(seed: number) {
    const random = seededRandom(seed, spec.id.length);
    const options = randomOptions(spec, random);
    const count = seatCount(spec, options);
    const seats = Array.from({ length: count }, (_, seat) => (seat === 2 ? bot('Bot') : person(`P${seat}`)));
    const host = hostFor(await lineOf(spec.id, spec.lastDeal - 777 * seed, { options, seats }));
    return { host, random, people: [...seats.keys()].filter((seat) => seat !== 2) };
  }

  /** One decision, with all that a player may ask along the way. False if it is not this client's. */
  async function decide({ client }: Awaited<ReturnType<typeof sit>>, random: () => number) {
    const { moves, view } = client.shown.value;
    await client.log(Math.max(-1, client.cursor.value - 3));
    if (moves.length === 0) return false;
    client.pick((view as { hand?: string[] }).hand?.slice(0, 2) ?? []);
    expect(
      await client.play(
        pick(
          moves.filter((move) => move !== 'quit'),
          random,
        ),
      ),
    ).toBe(true);
    if (random() < 0.1) client.undo();
    return true;
  }

  const seeds = Array.from({ length: GAMES_PLAYED }, (_, index) => index + 1);

  test.each(seeds)('with a phone each, none is sent an unseen card or the deal (%i)', async (seed) => {
    const { host, random, people } = await dealt(seed);
    const guards = people.map((seat) => guard(host, () => seat, seat === 0));
    const phones = await Promise.all(
      people.map((seat) =>
        sit(host, { people: [seat], isOwn: seat === 0, onMessage: guards[people.indexOf(seat)].onMessage }),
      ),
    );
    for (const { client } of phones) running(client);
    for (let decisions = 0; decisions < MOST_DECISIONS && !host.now.isOver; decisions++) {
      await settled();
      for (const phone of phones) if (await decide(phone, random)) break;
    }
    await settled();
    for (const { tally } of guards) expect(tally.faults).toEqual([]);
    expect(guards[0].tally.messages).toBeGreaterThan(host.record.cursor);
    for (const [index, { client }] of phones.entries())
      expect(client.view.value).toEqual(host.now.rules.view(host.now.state, people[index]));
  });

  if (!isPatience(spec))
    test.each(seeds)('a shared phone is sent the holder’s cards alone, and none at a hand’s end (%i)', async (seed) => {
      const { host, random } = await dealt(seed);
      let holder = ONLOOKER;
      const { tally, onMessage } = guard(host, () => holder);
      const phone = await sit(host, {
        onMessage(json) {
          const { snapshot } = JSON.parse(json);
          if (snapshot?.holder === null || host.now.turn.of === 'table' || host.now.isOver) holder = ONLOOKER;
          onMessage(json);
        },
      });
      running(phone.client);
      for (let decisions = 0; decisions < MOST_DECISIONS && !host.now.isOver; decisions++) {
        await settled();
        const { turn } = host.now;
        if (turn.of === 'person' && phone.client.curtained.value) await phone.client.hold((holder = turn.person));
        expect(await decide(phone, random)).toBe(!host.now.isOver || turn.of !== 'nobody');
      }
      expect(tally.faults).toEqual([]);
      expect(tally.messages).toBeGreaterThan(host.record.cursor);
    });
});

describe('what needs or tells hidden cards', () => {
  const REQUESTS: { [Name in Exclude<keyof OwnRequests, 'playOut'>]: Parameters<OwnRequests[Name]> } = {
    ...{ deal: [], copy: [], hint: [], peek: [], verdict: [], rewind: [], demonstrate: [] },
    ...{ ponder: [], stopPondering: [] },
    ...{ undo: [], redo: [], seek: [0], giveUp: [], remember: [{ order: [1] }], recite: [[]] },
  };

  test.each(Object.entries(REQUESTS))(
    '%s is granted to the host’s phone, and refused to another',
    async (name, values) => {
      const { host, ask } = await table('bisley', 230, { moves: ['9-a'] });
      const other = await sit(host, { isOwn: false });
      const before = host.record;
      await expect(other.ask(name as 'seek', ...(values as [0]))).rejects.toThrow(Refused);
      expect(host.record).toBe(before);
      await Promise.all([ask(name as 'seek', ...(values as [0])), settled()]);
    },
  );

  test('a seat cannot ask for what is still to be redone', async () => {
    const { host, ask } = await table('solohex', 7, { moves: ['draw', 'draw'] });
    await ask('undo');
    await expect(ask('past', 0, host.record.moves.length)).rejects.toThrow(Refused);
  });

  test('another phone cannot hold, take or play a seat that is not one of its people’s', async () => {
    const seats = [person('Ada'), person('Bob'), bot('Cy'), person('Di')];
    const host = hostFor(await lineOf('lan', 1, { seats, moves: ['pass', 'pass', 'bid:1r', 'pass', 'pass', 'pass'] }));
    const [ada, others] = [await sit(host, { people: [0] }), await sit(host, { people: [1, 3], isOwn: false })];
    await others.ask('hold', 3);
    await others.ask('play', others.client.moves.value.slice(0, 1));
    await expect(others.ask('takeSeat', 2)).rejects.toThrow(Refused);
    await ada.ask('takeSeat', 2);
    expect(host.now.turn).toMatchObject({ person: 0 });
    await expect(others.ask('hold', 0)).rejects.toThrow(Refused);
    await expect(others.ask('play', ada.client.moves.value.slice(0, 1))).rejects.toThrow(Refused);
  });

  test('another phone is granted the requests of a seat, and no other', async () => {
    const { host } = await table('bisley', 230);
    const own = Object.keys(ownRequests(host, undefined as never));
    expect(own.sort()).toEqual([...Object.keys(REQUESTS), 'playOut'].sort());
    const { ask } = await sit(host, { isOwn: false });
    const reasons = await Promise.all((['deal', 'playOut'] as const).map((name) => ask(name).catch(String)));
    expect(reasons[1]).toBe(reasons[0]);
  });
});
