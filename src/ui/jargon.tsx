import { createContext, type JSX } from 'preact';
import { useContext, useState } from 'preact/hooks';
import { capitalised } from '../engine/words';
import { Sheet } from './sheet';
import { findTerms, type Piece, type Term } from './terms';

/** The terms that `Jargon` explains. */
export const Terms = createContext<readonly Term[]>([]);

/** A line may break after any button, so the punctuation that follows a term is tied to it. */
const closingOf = (text = ''): string => /^[.,:;!?”)]*/.exec(text)?.[0] ?? '';

function Marked({ pieces }: { pieces: readonly Piece[] }): JSX.Element {
  const [open, setOpen] = useState<Term | undefined>(undefined);
  return (
    <>
      {pieces.map((piece, index) =>
        piece.term ? (
          <span class="unbroken">
            <button class="term" onClick={() => setOpen(piece.term)}>
              {piece.text}
            </button>
            {closingOf(pieces[index + 1]?.text)}
          </span>
        ) : (
          piece.text.slice(pieces[index - 1]?.term ? closingOf(piece.text).length : 0)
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

/** Text in which a tap on a term of the glossary explains it. */
export const Jargon = ({ text }: { text: string }): JSX.Element => (
  <Marked pieces={findTerms([text], useContext(Terms))[0]} />
);

/** The same as the items of a list, in all of which a term is marked only once. */
export const JargonItems = ({ texts }: { texts: readonly string[] }): JSX.Element => (
  <>
    {findTerms(texts, useContext(Terms)).map((pieces) => (
      <li>{pieces.length > 1 ? <Marked pieces={pieces} /> : pieces[0].text}</li>
    ))}
  </>
);
