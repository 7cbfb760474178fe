import { createContext, type JSX } from 'preact';
import { useContext, useState } from 'preact/hooks';
import { capitalised } from '../engine/words';
import { Sheet } from './sheet';

export interface Term {
  /** As it stands in running text. Its plural in -s is found too. */
  readonly term: string;
  readonly meaning: string;
}

/** The terms that `Jargon` explains. */
export const Terms = createContext<readonly Term[]>([]);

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

/** Text in which a tap on a term of the glossary explains it. */
export function Jargon({ text }: { text: string }): JSX.Element {
  const [open, setOpen] = useState<Term | undefined>(undefined);
  return (
    <>
      {findTerms(text, useContext(Terms)).map((piece) =>
        piece.term ? (
          <button class="term" onClick={() => setOpen(piece.term)}>
            {piece.text}
          </button>
        ) : (
          piece.text
        ),
      )}
      {open && (
        <Sheet title={capitalised(open.term)} onClose={() => setOpen(undefined)}>
          <p>{open.meaning}</p>
        </Sheet>
      )}
    </>
  );
}
