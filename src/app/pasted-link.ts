import { grouped } from '../engine/words';
import { MOST_MOVES } from '../storage/limits';

const MOST_ENCODINGS = 3;
/** Room for the most moves, at their longest. */
const LONGEST_LINK = 40 * MOST_MOVES;

const ESCAPES = /(%[\da-f]{2})+/gi;
/** All but those of `%`, `&` and `+`, which mean something else in a query once they are decoded. */
const HARMLESS_ESCAPES = /(%(?!2[56B])[\da-f]{2})+/gi;
const CLOSING_MARKS = /(%2E|[.,;!?)\]>"'”’。/]){1,9}$/i;

function decoded(escapes: string): string {
  try {
    return decodeURIComponent(escapes);
  } catch {
    return escapes;
  }
}

/** Once the deal stands plainly in the query, whatever is still encoded belongs to some parameter's value. */
const isEncoded = (link: string): boolean =>
  /%(25)*(23|2F|3F|3D)/i.test(link) &&
  !/^#\/[^?%]*\?(.*&)?deal=(?![^&]*%(25)*26)/i.test(link.slice(Math.max(0, link.indexOf('#/'))));

/** Up to the first space or script that is written without spaces, less the punctuation that closes it. */
const firstWord = (text: string): string =>
  text.split(/[\s\p{sc=Han}\p{sc=Hira}\p{sc=Kana}]/u, 1)[0].replace(/[^\p{L}\p{N}=]{1,20}$/u, '');

/** The number that a deal's text starts with. Spaces belong to it only where they part its digits into threes. */
function dealAtStart(text: string, goesOn: boolean): string {
  const number = text.replaceAll('+', ' ').replace(/^[\s#]+/, '');
  const [threes] = /^\d{1,3}(\s\d{3}(?![\p{L}\p{N}]|[.,:]\d))+/u.exec(number) ?? [];
  if (!threes) return firstWord(number) || number.trim();
  const rest = number.slice(threes.length);
  if (threes.includes(' ') && (rest === '' ? goesOn : /^\s+[\p{L}\p{N}]/u.test(rest)))
    throw new RangeError(
      `The deal could be ${firstWord(threes)} or ${threes.slice(0, 20)}. Paste the link on its own.`,
    );
  return threes.replace(/\s/g, '');
}

/** Only a link's last part can run into what follows it. The address bar has percent-encoded that, and a field not. */
function withoutSequel(text: string): string {
  const [line] = text.split(/[\n\r]|\]\(/, 1);
  // A space before a word ends a link, but one before a digit may lie within it.
  const [route] = line.split(/\s(?![\s\d#])/, 1);
  const [head = '', name = ''] = /^[^?]*\?(?:.*&)?([\w-]+)=/.exec(route) ?? [];
  const last = route.slice(head.length);
  if (/^player$/i.test(name)) return head + last.trimEnd().replace(CLOSING_MARKS, '');
  const [plain, nextLine] = last.replace(HARMLESS_ESCAPES, decoded).split(/[\n\r]/, 2);
  if (/^deal$/i.test(name)) return head + dealAtStart(plain, !nextLine && line.slice(route.length).trim() !== '');
  // The id of a stored game may end in a hyphen.
  return head + (/^(history|review|compare)\/[\w-]+/i.exec(plain)?.[0] ?? firstWord(plain));
}

/** A link's hash, as it was before a messenger encoded it or a sentence closed round it. Throws a RangeError if it has none. */
export function hashOf(link: string): string {
  if (link.length > LONGEST_LINK)
    throw new RangeError(`The link is longer than a game can be: the limit is ${grouped(MOST_MOVES)} moves.`);
  let text = link.trim().replace(/&amp;/gi, '&');
  for (let times = 0; times < MOST_ENCODINGS && isEncoded(text); times++) text = text.replace(ESCAPES, decoded);
  const start = text.includes('#/') ? text.indexOf('#/') : text.indexOf('#');
  if (start < 0 && text !== '') throw new RangeError('That is not a link to Nibble: it has no “#/” in it.');
  // Messengers put in characters that do not show, to break a long word or to set its direction.
  return `#/${withoutSequel(text.slice(start + 1).replace(/^\/|[\u00ad\u200b\u2060]/g, ''))}`;
}
