import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { loadBrain } from '../../src/games/catalog';
import { readLine } from '../../src/host/line';
import { Refused } from '../../src/host/protocol';
import { FROM_GUEST } from '../../src/together/messages';
import type { Party } from '../../src/together/party';
import { hostFor, Shelf } from '../host/support';
import { Cable, dealt, FOR_SEVERAL, gathering, opened, partyFor, passing, Visitor } from './support';

await Promise.all(FOR_SEVERAL.map(({ id }) => loadBrain(id)));
beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const namesAt = ({ lobby }: Party) => lobby.value.seats.map(({ name, kind }) => (kind === 'bot' ? '' : name));

/** LAN, with Hal having passed, so that it is Ada's call. */
async function adaToCall(names = ['Ada', 'Bob']) {
  const table = await gathering('lan', {}, names);
  await table.own.client.play('pass');
  await passing(100);
  return { ...table, ada: table.visitors[0] };
}

test('a guest’s move shows before the host has answered, and only until then', async () => {
  const { ada, own, host } = await adaToCall();
  const client = ada.client!;
  expect(own.client.sending.move.value).toBeUndefined();
  void client.play('pass');
  expect([client.sending.move.value, host.record.cursor]).toEqual(['pass', 1]);
  await passing(100);
  expect([client.sending.move.value, client.cursor.value]).toEqual([undefined, 2]);
  void client.play('pass');
  expect(client.sending.move.value).toBeUndefined();
});

test('a move is lit as awaited only once its answer is late', async () => {
  const { ada } = await adaToCall();
  const { sending } = ada.client!;
  ada.cable.isCut = true;
  void ada.client!.play('pass');
  await passing(49);
  expect([sending.move.value, sending.awaited.value]).toEqual(['pass', undefined]);
  await passing(1);
  expect(sending.awaited.value).toBe('pass');
  ada.cable.isCut = false;
  await passing(3000);
  expect([sending.awaited.value, ada.client!.cursor.value]).toEqual([undefined, 2]);
});

describe('the lobby', () => {
  test('seats people as they come, grows for them, and turns away a seventh phone', async () => {
    const party = partyFor('input-output', { seats: 2 });
    const visitors = ['Ada', 'ada', '', '<b>\u202eCy', 'Di', 'Ed'].map(
      (name, at) => new Visitor(name, `a-token-${at}`),
    );
    for (const visitor of visitors) visitor.connect(party);
    await passing(200);
    expect(namesAt(party)).toEqual(['Hal', 'Ada', 'ada 2', 'Player 4', '<b>Cy', 'Di']);
    expect(visitors[1].guest.lobby.value!.seats.map(({ isYou }) => isYou).indexOf(true)).toBe(2);
    expect(visitors.map(({ guest }) => guest.farewell.value).slice(4)).toEqual([undefined, 'full']);

    party.choose('lan', { hands: 1 });
    expect(party.lobby.value.bench.map(({ name }) => name)).toEqual(['<b>Cy', 'Di']);
    party.swap(0, 4);
    party.swap(1, 5);
    party.swap(0, 2);
    expect(namesAt(party)).toEqual(['ada', 'Di', 'Hal', 'Player 4']);
    const { host } = await dealt(party, 7);
    await passing(100);
    expect(host.record.seat).toBe(2);
    expect(visitors.slice(0, 5).map(({ client }) => client?.here)).toEqual([undefined, [0], [3], undefined, [1]]);
  });

  test('the group goes from game to game, and one who missed an ending is given it on their return', async () => {
    const { party, visitors, own } = await gathering('go-access', { seats: 3 }, ['Ada', 'Bob']);
    const [ada, bob] = visitors;
    bob.cable.isCut = true;
    own.client.giveUp();
    party.choose('hexadecimal', { seats: 4, hands: 4, bits: 32, saves: 'single' });
    await dealt(party, 8);
    await passing(100);
    expect([ada.client!.spec.id, ada.history.length, bob.history.length]).toEqual(['hexadecimal', 1, 0]);
    bob.connect(party);
    await passing(100);
    expect(bob.client!.spec.id).toBe('hexadecimal');
    expect(bob.history).toMatchObject([{ game: 'go-access', seat: 2, givenUp: true }]);
  });

  test('a guest who leaves gives up their seat, and the rest are told when the host closes the table', async () => {
    const party = partyFor('lan');
    const [ada, bob] = [new Visitor('Ada').connect(party), new Visitor('Bob').connect(party)];
    await passing(100);
    ada.guest.leave();
    await passing(100);
    expect(namesAt(party)).toEqual(['Hal', '', 'Bob', '']);
    party.close();
    await passing(100);
    expect(bob.guest.farewell.value).toBe('closed');
  });

  test('whoever leaves a game or is removed from it keeps their seat in it, and is not dealt into the next', async () => {
    const { party, ada, host } = await adaToCall();
    ada.guest.leave();
    party.remove(2);
    await passing(100);
    expect([namesAt(party), host.away]).toEqual([
      ['Hal', '', '', ''],
      [1, 2],
    ]);
    ada.connect(party);
    await passing(100);
    expect([namesAt(party), host.away]).toEqual([['Hal', 'Ada', '', ''], [2]]);
  });
});

describe('someone who is away', () => {
  test('is shown so, is waited for, and comes back by themselves with the move that they made meanwhile', async () => {
    const { host, ada, visitors } = await adaToCall();
    ada.cable.isCut = true;
    void ada.client!.play('bid:1c');
    await passing(20_000);
    expect(visitors[1].client!.status.value.phones).toEqual({ away: [1], covered: [] });
    expect([ada.guest.state.value, host.record.cursor]).toEqual(['silent', 1]);
    ada.cable.isCut = false;
    await passing(12_000);
    expect(host.record.moves).toEqual(['pass', 'bid:1c']);
    expect(ada.client!.status.value.phones).toEqual({ away: [], covered: [] });
    expect(ada.guest.isSending.value).toBe(false);
  });

  test('is let back to their seat, though a newcomer has filled the table meanwhile', async () => {
    const { party, ada, host } = await adaToCall(['Ada', 'Bob', 'Cy', 'Di', 'Ed']);
    ada.cable.isCut = true;
    await passing(8000);
    new Visitor('Flo').connect(party);
    await passing(100);
    ada.connect(party);
    await passing(100);
    expect([ada.guest.farewell.value, host.away]).toEqual([undefined, []]);
  });

  test('who goes to rejoin, and is brought back by a connection that recovers, sees the game go on', async () => {
    const { host, ada } = await adaToCall();
    // A host that slept has counted no silence, so it gives no new ticket.
    const { client } = ada;
    client!.start()();
    await passing(100);
    client!.start();
    await passing(100);
    expect(host.away).toEqual([]);
    await Promise.all([ada.client!.play('bid:1c'), passing(100)]);
    expect(ada.client!.cursor.value).toBe(2);
  });

  test('whose app is opened again at the result is told that the game is in their history', async () => {
    const { party, own, host } = await adaToCall();
    own.client.giveUp();
    await passing(100);
    const { guest } = new Visitor('Ada').connect(party);
    await passing(100);
    expect(guest.kept.value.record?.id).toBe(host.record.id);
  });

  test('has a bot stand in, if the host says so, until they look again', async () => {
    const { host, ada } = await adaToCall();
    ada.isVisible.value = false;
    await passing(100);
    host.cover(1, true);
    await passing(2000);
    expect(host.record).toMatchObject({ cursor: 2, automatic: [1] });
    ada.isVisible.value = true;
    await passing(100);
    expect(ada.client!.status.value.phones).toEqual({ away: [], covered: [] });
  });

  test('can take their seat again from another phone, if the host says so', async () => {
    const { party, ada, host } = await adaToCall();
    ada.cable.isCut = true;
    const borrowed = new Visitor('Ann').connect(party);
    await passing(8000);
    expect(borrowed.client).toBeUndefined();
    party.substitute(1, party.spectators[0]);
    await passing(100);
    await Promise.all([borrowed.client!.play('pass'), passing(100)]);
    expect(host.record.cursor).toBe(2);
    expect(namesAt(party)).toEqual(['Hal', 'Ann', 'Bob', '']);
  });

  test('a move that a killed host had not yet saved is made again, once', async () => {
    const { host, ada } = await adaToCall();
    const stored = await readLine(host.record);
    await Promise.all([ada.client!.play('bid:1c'), passing(100)]);
    const party = partyFor('lan');
    const again = await opened(party, hostFor((stored as Extract<typeof stored, { ok: true }>).value));
    for (let times = 0; times < 2; times++) await Promise.all([ada.connect(party), passing(200)]);
    expect(again.host.record.moves).toEqual(['pass', 'bid:1c']);
  });

  test('a phone that never says that it has seen a move holds the bots up only once', async () => {
    const { host, own, visitors } = await gathering('lan', {}, ['Ada']);
    visitors[0].stay = 1e9;
    await own.client.play('pass');
    await passing(100);
    void visitors[0].client!.play('pass');
    await passing(3000);
    expect(host.record.cursor).toBe(2);
    await passing(2500);
    expect(host.record.cursor).toBe(4);
  });
});

describe('while a game goes on', () => {
  test.each(['deal', 'copy', 'hint', 'undo', 'redo'] as const)('%s is refused to the host too', async (name) => {
    const { own } = await adaToCall([]);
    await expect(own.ask(name)).rejects.toThrow(Refused);
    expect(own.client.shown.value.canUndo).toBe(false);
    own.client.giveUp();
    expect(await own.ask('deal')).toBe(7);
  });

  test('only the host can end a rubber, and two who deal the next hand deal it once', async () => {
    const { host, own, visitors } = await gathering('lan', {}, ['Ada', 'Bob', 'Cy']);
    for (const { client } of [own, ...visitors]) await Promise.all([client!.play('pass'), passing(100)]);
    const [ada, bob] = visitors.map(({ client }) => client!);
    expect([own.client.moves.value, ada.moves.value]).toEqual([['next', 'quit'], ['next']]);
    const made = Promise.all([ada.play('quit'), ada.play('next'), bob.play('next')]);
    await passing(100);
    expect(await made).toEqual([false, true, false]);
    expect(host.record.moves.slice(4)).toEqual(['next']);
  });

  test('no phone hears of another’s picks, and each hears once that a move is saved', async () => {
    const { host, own, visitors } = await gathering('lan', {}, ['Ada', 'Bob'], { store: new Shelf().store() });
    const [ada, bob] = visitors;
    const heard: string[] = [];
    bob.onFrame = (frame) => heard.push(...(/"message":\{"type":"(snapshot|status)"/.exec(frame)?.slice(1) ?? []));
    await Promise.all([own.client.play('pass'), passing(100)]);
    for (const cards of [['0c'], []]) await Promise.all([ada.client!.pick(cards), passing(100)]);
    expect(host.record.screen.pickedAt).toBe(1);
    expect([heard, bob.client!.status.value.saved]).toEqual([['snapshot', 'status'], 1]);
  });

  test('each phone’s aids act for its own seat alone', async () => {
    const party = partyFor('hexadecimal', { seats: 3 });
    const [ada] = [new Visitor('Ada').connect(party), new Visitor('Bob').connect(party)];
    ada.aids.add('alwaysAnte');
    await passing(100);
    const { host } = await dealt(party, 7, { aids: () => new Set(['alwaysAnte']) });
    await passing(100);
    expect([0, 1, 2].map((seat) => host.aidsOf(seat, host.record).size)).toEqual([1, 1, 0]);
    await passing(5000);
    expect(host.now.turn).toMatchObject({ person: 2 });
    expect(host.record.automatic).toHaveLength(host.record.cursor);
  });
});

describe('a guest that misbehaves', () => {
  /** Bob's seat, driven by frames that are written here. */
  async function rogue() {
    const table = await adaToCall();
    table.visitors[1].cable.isCut = true;
    const cable = new Cable();
    const heard: string[] = [];
    cable.ends[1].listen((data) => heard.push(String(data)), vi.fn());
    table.party.admit(cable.ends[0]);
    let number = 0;
    const sendText = (text: string) => cable.carry(0, `${++number} 0 .${text}`);
    const send = (message: unknown) => sendText(JSON.stringify(message));
    const ask = (name: string, ...values: unknown[]) =>
      send({ type: 'request', sitting: 1, request: { id: number, name, values } });
    send({ type: 'hello', token: 'token-of-Bob', name: 'Bob' });
    await passing(50);
    send({ type: 'sit', ticket: Number(/"ticket":(\d+)/.exec(heard.join())![1]), sitting: 1, aids: [] });
    ask('join');
    await passing(50);
    const answers = () => heard.splice(0).filter((frame) => /"(answer|refusal)"/.test(frame));
    expect(answers()).toHaveLength(1);
    return { ...table, cable, sendText, send, ask, answers };
  }

  async function expectUnharmed({ host, ada }: Awaited<ReturnType<typeof rogue>>) {
    await Promise.all([ada.client!.play('bid:1c'), passing(100)]);
    expect(host.record).toMatchObject({ moves: ['pass', 'bid:1c'], givenUp: false, standIns: [] });
  }

  test('is not answered when it is malformed, too large, or asks what only the host may', async () => {
    const table = await rogue();
    const { cable, sendText, send, ask, answers } = table;
    for (const data of ['', 'hello', new ArrayBuffer(8), '-1 0 .{}', '9'.repeat(100_000)]) cable.carry(0, data);
    for (const text of ['{', 'null', '[]', '{"type":"__proto__"}', '['.repeat(900)]) sendText(text);
    for (const name of ['deal', 'copy', 'giveUp', 'hint', 'constructor']) ask(name);
    ask('play', ['pass']);
    ask('play', 'pass', 1);
    ask('pick', Array(17).fill('0c'), 1);
    ask('past', -1, 1e100);
    send({ type: 'request', sitting: 1, request: { id: 1, name: 'join', values: [] }, more: 'x'.repeat(1000) });
    send({ type: 'hello', token: 'token-of-Bob', name: 'x'.repeat(25) });
    await passing(100);
    expect(answers()).toEqual([]);
    ask('past', -1, 1);
    await passing(100);
    expect(answers()).toHaveLength(1);
    await expectUnharmed(table);
  });

  test('is refused a move out of turn, and cannot become someone else', async () => {
    const table = await rogue();
    table.send({ type: 'hello', token: 'token-of-Ada', name: 'Bob' });
    table.ask('play', ['pass'], 1);
    table.ask('pick', ['0c'], 1);
    table.ask('takeSeat', 1);
    table.ask('hold', 1);
    await passing(100);
    expect(table.answers().filter((frame) => frame.includes('"refusal"'))).toHaveLength(4);
    await expectUnharmed(table);
  });

  test('is heard no more often than the limit', async () => {
    const table = await rogue();
    for (let times = 0; times < 400; times++) table.ask('seen', 1);
    await passing(100);
    const { length } = table.answers();
    expect(length).toBeGreaterThan(FROM_GUEST.framesPerSecond);
    expect(length).toBeLessThanOrEqual(2 * FROM_GUEST.framesPerSecond);
    await expectUnharmed(table);
  });

  test('can make the other phones draw only ten times a second', async () => {
    const table = await rogue();
    let heard = 0;
    table.ada.onFrame = (frame) => (heard += Number(frame.includes('{')));
    for (let times = 0; times < 100; times++) {
      table.ask('attend', times % 2 === 0);
      table.send({ type: 'hello', token: 'token-of-Bob', name: `Bob ${times}` });
    }
    await passing(100);
    expect(heard).toBeGreaterThan(10);
    expect(heard).toBeLessThanOrEqual(20);
    await expectUnharmed(table);
  });

  test('cannot make the saved game too long to open', async () => {
    const { host, visitors } = await adaToCall();
    const bob = visitors[1].client!;
    for (let times = 0; times < 200; times++) {
      bob.handOver();
      bob.takeSeat(2);
      await passing(300);
    }
    expect(host.record.standIns).toHaveLength(300);
  });
});
