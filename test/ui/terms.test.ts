import { expect, test } from 'vitest';
import { findTerms } from '../../src/ui/terms';

test('the first use of each term is marked, in the plural too, and never inside a word', () => {
  const terms = ['run', 'Zip', 'Go Access!'].map((term) => ({ term, meaning: '' }));
  const text = 'Runs outrun a zip; a run says Go Access! Zipper.';
  const [pieces] = findTerms([text], terms);
  expect(pieces.map((piece) => piece.text).join('')).toBe(text);
  expect(pieces.filter(({ term }) => term).map((piece) => piece.text)).toEqual(['Runs', 'zip', 'Go Access!']);
});

test('a term is marked once in several texts', () => {
  const zip = { term: 'Zip', meaning: '' };
  expect(findTerms(['A Zip wins.', 'Two Zips lose.'], [zip])).toEqual([
    [{ text: 'A ' }, { text: 'Zip', term: zip }, { text: ' wins.' }],
    [{ text: 'Two Zips lose.' }],
  ]);
});
