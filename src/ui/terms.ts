export interface Term {
  /** As it stands in running text. Its plural in -s is found too. */
  readonly term: string;
  readonly meaning: string;
}

/** The text in pieces, with the first use of each term marked. */
export function findTerms(text: string, terms: readonly Term[]): { text: string; term?: Term }[] {
  if (terms.length === 0) return [{ text }];
  const names = terms.map(({ term }) => term.replace(/[.*+?^$()|[\]\\]/g, '\\$&')).sort((a, b) => b.length - a.length);
  const unused = new Map(terms.map((term) => [term.term.toLowerCase(), term]));
  return text.split(new RegExp(`\\b((?:${names.join('|')})s?)(?!\\w)`, 'i')).map((piece, index) => {
    const word = piece.toLowerCase();
    const term = index % 2 === 1 ? (unused.get(word) ?? unused.get(word.slice(0, -1))) : undefined;
    if (term) unused.delete(term.term.toLowerCase());
    return { text: piece, term };
  });
}
