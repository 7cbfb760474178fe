import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseDeal } from '../../src/app/deal-number';
import { makeGameLink, unpacked } from '../../src/app/game-link';
import { makeDealLink, parseLink } from '../../src/app/links';
import { hashOf } from '../../src/app/pasted-link';
import { GAMES, specOf } from '../../src/games/catalog';
import { MOST_MOVES } from '../../src/storage/limits';
import { playedLine } from '../support/games';

const SEVEN = { to: 'deal', game: 'solohex', deal: 7, options: { draw: 3, stacks: 'runs' } };
const SITE = 'https://example.org/cards/';

/** What messengers, mail programs and people do to a link. */
const MANGLINGS: readonly ((link: string) => string)[] = [
  (link) => link,
  (link) => `${link}.`,
  (link) => ` Try this (${link}), it’s good!\n`,
  (link) => `<${link}>`,
  (link) => link.replaceAll('&', '&amp;'),
  (link) => encodeURIComponent(link),
  (link) => `${encodeURIComponent(encodeURIComponent(link))}.`,
  (link) => link.replace(/#\/.*/, (hash) => `#/${encodeURIComponent(hash.slice(2))}`),
  (link) => link.replace(/\?.*/, (query) => `?${encodeURIComponent(query.slice(1))}`),
  (link) => link.replace(/[:,](?!\/)/g, encodeURIComponent),
  (link) => `[12:44] Ada: ${link}\n12:45 PM`,
  (link) => `${link}\r\n100`,
  (link) => `${link} 12:45`,
  (link) => `${link} 3 tries? Q&A at 9`,
  (link) => `[${link}](${link})`,
  (link) => `||*_${link}_*||`,
  (link) => `«${link}»…`,
  (link) => `\u2068${link}\u2069😀`,
  (link) => `${link}。面白い`,
  (link) => link.replace(/.{30}/g, '$&\u200b'),
];

/** The route, which is the same whether the link is pasted, or pasted and then put in the address. */
function opened(link: string) {
  const route = parseLink(link);
  if (route.to !== 'nowhere') expect(parseLink(new URL(hashOf(link), SITE).hash)).toEqual(route);
  return route.to === 'shared' ? unpacked(route) : route;
}

test.each([
  ['', { to: 'home' }],
  ['#/', { to: 'home' }],
  ['#/solohex', { to: 'current', game: 'solohex' }],
  ['#/solohex?deal=7&draw=3', SEVEN],
  ['#/solohex/?draw=3&utm_source=x%2Fy%&deal=7', SEVEN],
  ['#/solohex?deal=%237&draw=3', SEVEN],
  ['#/solohex?deal=7&draw=3&from=a%26draw%3D1', SEVEN],
  ['#/bisley?deal=31,999', { to: 'deal', game: 'bisley', deal: 31_999, options: {} }],
  ['#/bisley?deal=%231%20234', { to: 'deal', game: 'bisley', deal: 1234, options: {} }],
  ['#/Solohex?deal=7&draw=3', SEVEN],
  ['#/SOLOHEX?Deal=7&AMP;DRAW=3&Stacks=Runs', SEVEN],
  ['#/join', { to: 'join' }],
  ['#/host', { to: 'host' }],
  ['#/lan/host', { to: 'host', game: 'lan' }],
  ['#/go-access/host?seats=2.', { to: 'host', game: 'go-access', options: { seats: 2, win: 'out' } }],
  ['#/LAN/Rules', { to: 'rules', game: 'lan' }],
  ['#/Settings%20is%20where', { to: 'page', name: 'settings' }],
  ['#/History/aB_1-', { to: 'replay', id: 'aB_1-' }],
  ['#/solohex?deal=7&draw=3%203%20tries', SEVEN],
  ['#/solohex?note=a%20b&deal=7&draw=3&', SEVEN],
  ['#/lan/rules', { to: 'rules', game: 'lan' }],
  ['#/history/abc-1', { to: 'replay', id: 'abc-1' }],
  ['#/review/aBc-', { to: 'review', id: 'aBc-' }],
  ['#/Review/abc?Hand=2&seat=1). Look!', { to: 'review', id: 'abc', hand: 2, seat: 1 }],
  ['#/review/abc?hand=0', { to: 'nowhere', reason: expect.stringContaining('“hand” cannot be “0”') }],
])('%s', (link, route) => expect(parseLink(link)).toEqual(route));

test.each([
  ['230 3 tries', 230],
  ['230%203%20tries', 230],
  ['230+3+tries', 230],
  ['230 12:45', 230],
  ['230 12.45', 230],
  ['230 #1', 230],
  ['230 2027', 230],
  ['23\n100', 23],
  ['23%0A100', 23],
  ['230%E2%80%9D', 230],
  [' #230', 230],
  ['1 234', 1234],
  ['1 234, in 3 tries', 1234],
  ['1 234\n12:45', 1234],
  ['1\u202f234 in 3 tries', 1234],
  ['1,234 in 3 tries', 1234],
  ['1’234.', 1234],
  ['１２３４', 1234],
  ['12 34&from=chat', 1234],
])('a link that ends in deal=%j is to deal %i', (end, deal) => {
  expect(opened(`${SITE}#/bisley?deal=${end}`)).toEqual({ to: 'deal', game: 'bisley', deal, options: {} });
});

test.each([
  ['#/solohex?deal=77 100 points', /could be 77 or 77 100/],
  ['#/solohex?deal=77%20100%20points', /could be 77 or 77 100/],
  ['#/bisley?deal=1.5', /“1.5” is not a deal number/],
  ['#/bisley?deal=2*3', /“2\*3” is not a deal number/],
  ['#/solohex?deal=2&length=1000000&moves=draw', /1,000,000 moves, and the limit is 100,000/],
  ['#/solohex?deal=2&length=100001&packed=8-00000000', /100,001 moves, and the limit is 100,000/],
  ['#/chess', /no game called “chess”/],
  ['#/bisley?deal=32000', /no deal 32000.*31,999/],
  ['#/bisley?deal=', /missing/],
  ['#/bisley?deal=1e3', /“1e3” is not a deal number/],
  ['#/solohex?deal=7&draw=2', /“draw”.*“2”.*1 or 3/],
  ['#/bisley/cheats', /no page called “cheats”/],
  ['#/bisley?deal=1&length=3&at=0&moves=1-a', /cut off.*1 of its 3/],
  ['#/bisley?deal=1&length=1&at=2&moves=1-a', /position/],
  ['#/lan?deal=1&length=0&player=wizard:x', /player/],
  ['hello', /not a link to Nibble/],
])('%s is refused', (link, reason) => {
  expect(parseLink(link)).toEqual({ to: 'nowhere', reason: expect.stringMatching(reason) });
});

describe.each(GAMES)('a link to $name', async ({ id }) => {
  const line = await playedLine(id, 77, 30);
  const seats = line.record.seats.map((player, seat) => ({
    ...player,
    name: seat + ['<b>A&B=100%?', 'Zoë: #/1.'][seat % 2],
  }));
  const record = { ...line.record, seats };
  const { deal, options, moves } = record;
  const many = Array(20).fill(moves).flat();
  const [plain, packed] = [moves, many].map((some) => makeGameLink({ ...record, moves: some, at: 1 }));

  test.each([...MANGLINGS.keys()])('survives mangling %i, and being put in the address bar', (index) => {
    const mangled = (hash: string) => MANGLINGS[index](SITE + hash);
    expect(opened(mangled(makeDealLink(record)))).toEqual({ to: 'deal', game: id, deal, options });
    const shared = { to: 'shared', game: id, deal, options, moves, at: 1, seats: seats.length > 1 ? seats : undefined };
    expect(opened(mangled(plain))).toEqual(shared);
    expect(opened(mangled(packed))).toEqual({ ...shared, moves: many });
  });

  test('is spelled out while it is short, and packed when it is long', () => {
    expect([plain, packed]).toEqual([expect.stringContaining('&moves='), expect.stringContaining('&packed=')]);
  });

  test('is known to be cut off, wherever that is after its length', () => {
    for (let end = packed.indexOf('&length=') + '&length='.length; end < packed.length; end++)
      expect(parseLink(packed.slice(0, end))).toEqual({ to: 'nowhere', reason: expect.stringMatching(/cut off/) });
  });
});

test('a game of the most moves has a link in either form, and a far longer one is refused unread', () => {
  const moves = Array(MOST_MOVES).fill('draw');
  const plain = (length: number) => `#/solohex?deal=2&length=${length}&moves=${'draw.'.repeat(length)}`;
  for (const link of [plain(MOST_MOVES), makeGameLink({ game: 'solohex', deal: 2, options: {}, moves, at: 0 })])
    expect(opened(link)).toMatchObject({ moves });
  expect(parseLink(plain(7_000_000))).toEqual({ to: 'nowhere', reason: expect.stringMatching(/100,000 moves/) });
});

test('any text gives a route or a clear refusal', () => {
  const pieces = [
    '#/',
    'bisley',
    'lan',
    '?',
    '&',
    '=',
    'deal=',
    '7',
    'length=',
    'at=',
    'moves=',
    'packed=',
    '-',
    'player=',
    '%',
    '%3F',
    '.',
    '/',
    ' ',
  ];
  const nearly = fc.array(fc.constantFrom(...pieces), { maxLength: 14 }).map((parts) => `#/${parts.join('')}`);
  const property = fc.property(fc.oneof(fc.string({ unit: 'binary' }), nearly), (link) => {
    const route = parseLink(link);
    expect(route.to === 'nowhere' ? route.reason : 'A route.').toMatch(/\w.*\.$/s);
  });
  fc.assert(property, { seed: 1, numRuns: 5000 });
});

describe('a typed deal number', () => {
  const spec = specOf('solohex');
  test.each([
    '1234567',
    ' #1234567 ',
    '# 1 234 567',
    '1,234,567',
    '1.234.567',
    '1’234’567',
    '1\u202f234\u202f567',
    '12,34,567',
    '１２３４５６７',
  ])('“%s” is understood', (typed) => expect(parseDeal(spec, typed)).toBe(1_234_567));
  test.each(['1.5', '12,34', '-3', '0x10', '1,234.567', 'seven'])('“%s” is refused, not guessed at', (typed) => {
    expect(() => parseDeal(spec, typed)).toThrow(`“${typed}” is not a deal number`);
  });
});

describe('the sender’s side of the table', () => {
  test('goes with a link: the seat, a seat taken over and the order of the columns', () => {
    const lan = { game: 'lan', deal: 5, options: { hands: 'rubber' }, seat: 2 } as const;
    expect(parseLink(makeDealLink(lan))).toEqual({ to: 'deal', ...lan });
    const position = { ...lan, moves: ['pass'], at: 1, standIns: [{ seat: 0, by: 2, from: 1 }], order: [2, 1, 0] };
    expect(parseLink(makeGameLink(position))).toEqual({ to: 'shared', ...position });
  });

  test.each(['4', '-1', '1.5', 'north', ''])('a seat “%s” is refused by name', (seat) => {
    const reason = `This game has no seat “${seat}”: it takes 0 or 1 or 2 or 3.`;
    expect(parseLink(`#/lan?seat=${seat}&deal=5`)).toEqual({ to: 'nowhere', reason });
  });

  test('names in a link follow the rule for names', () => {
    const players = ['person:You', 'normal:You', 'easy:', 'strong:%E2%80%AEAda'].map((player) => `&player=${player}`);
    const seats = ['You', 'You 2', 'Modem', 'Ada'].map((name) => ({ name }));
    expect(parseLink(`#/lan?deal=5&length=0${players.join('')}`)).toMatchObject({ seats });
  });
});
