import { createContext, type JSX } from 'preact';
import { useContext, useState } from 'preact/hooks';
import { capitalised } from '../engine/words';
import { Sheet } from './sheet';
import { findTerms, type Term } from './terms';

/** The terms that `Jargon` explains. */
export const Terms = createContext<readonly Term[]>([]);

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
