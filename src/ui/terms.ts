export interface Term {
  /** As it stands in running text. Its plural in -s is found too. */
  readonly term: string;
  readonly meaning: string;
}

export interface Piece {
  readonly text: string;
  readonly term?: Term;
}

/** Each text in pieces, with the first use of each term in any of them marked. */
export function findTerms(texts: readonly string[], terms: readonly Term[]): Piece[][] {
  if (terms.length === 0) return texts.map((text) => [{ text }]);
  const names = terms.map(({ term }) => term.replace(/[.*+?^$()|[\]\\]/g, '\\$&')).sort((a, b) => b.length - a.length);
  const anyTerm = new RegExp(`\\b((?:${names.join('|')})s?)(?!\\w)`, 'i');
  const unused = new Map(terms.map((term) => [term.term.toLowerCase(), term]));
  const marked = (text: string): Piece => {
    const word = text.toLowerCase();
    const term = unused.get(word) ?? unused.get(word.slice(0, -1));
    if (term) unused.delete(term.term.toLowerCase());
    return { text, term };
  };
  return texts.map((text) => {
    const pieces: Piece[] = [];
    text.split(anyTerm).forEach((part, index) => {
      const piece = index % 2 === 1 ? marked(part) : { text: part };
      const last = pieces.at(-1);
      if (last && !last.term && !piece.term) pieces[pieces.length - 1] = { text: last.text + part };
      else pieces.push(piece);
    });
    return pieces;
  });
}
