import { expect, test } from 'vitest';
import { repeatedName, wellNamed } from '../../src/storage/names';
import type { Player } from '../../src/storage/record';

const people = (...names: string[]) => names.map((name): Player => ({ name, kind: 'person' }));
const LONG = 'x'.repeat(24);

test.each([
  { given: ['You', 'Ada'], names: ['You', 'Ada'] },
  { given: [''], names: ['You'] },
  { given: [' ', '\u200b\u3164'], names: ['Player 1', 'Player 2'] },
  { given: ['\u202eAda\u2067', ' Bob\n\tB '], names: ['Ada', 'Bob B'] },
  { given: ['Zoë <&> 👩‍💻', 'דנה'], names: ['Zoë <&> 👩‍💻', 'דנה'] },
  { given: ['Ada', 'ADA ', 'Ada 2'], names: ['Ada', 'ADA 2', 'Ada 2 2'], repeated: 'ADA' },
  { given: ['Zoë', 'Zoe\u0308'], names: ['Zoë', 'Zoe\u0308 2'], repeated: 'Zoe\u0308' },
  { given: ['Player 2', ''], names: ['Player 2', 'Player 2 2'], repeated: 'Player 2' },
  { given: [LONG, LONG], names: [LONG, `${'x'.repeat(22)} 2`], repeated: LONG },
])('$given become $names', ({ given, names, repeated }) => {
  expect(wellNamed(people(...given))).toEqual(people(...names));
  expect(wellNamed(people(...names))).toEqual(people(...names));
  expect(repeatedName(people(...given))).toBe(repeated);
});

test('one character may have two seats, unless a name is typed that it has', () => {
  const alpha = { name: '', kind: 'easy', character: 'A' } as const;
  expect(repeatedName([alpha, alpha])).toBeUndefined();
  expect(wellNamed([alpha, alpha]).map(({ name }) => name)).toEqual(['Alpha', 'Alpha 2']);
  expect(repeatedName([{ name: 'alpha', kind: 'person' }, alpha])).toBe('Alpha');
});
