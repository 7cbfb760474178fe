import type { Brain, Level } from '../../engine/brain';
import { pick, seededRandom, type Random } from '../../engine/random';
import { bookOf, bookOfKind, kindName } from './books';
import { candidates } from './candidates';
import { indexOfKind, recall, type Memory } from './memory';
import { prospects, type Prospect, type Traits } from './prospects';
import { askMove, type Ask, type View } from './state';
import { WEIGHTS } from './weights';

/** In events of the log, for each seat at the table: what easy remembers, and how long it lets a game stand still. */
const EASY_SPAN = 1.5;
const EASY_STALL = 4;

interface Choice {
  readonly ask: Ask;
  readonly why: string;
}

function best<T>(items: readonly T[], score: (item: T) => number, random: Random): T {
  const scores = items.map(score);
  const top = Math.max(...scores);
  return pick(
    items.filter((_, index) => scores[index] === top),
    random,
  );
}

const isShown = ({ dossiers }: Memory, { target, kind }: Ask): boolean => dossiers[target].shown[indexOfKind(kind)] > 0;
const shownInWords = ({ kind }: Ask): string => `The asks so far show that this player holds ${kindName(kind)}.`;

/** Takes what it knows of, and else asks for the book that it holds most of. */
function choosePlainly(view: View, memory: Memory, random: Random): Choice {
  const asks = candidates(view, memory);
  const sure = asks.filter((ask) => isShown(memory, ask));
  const books = view.hand.map(bookOf);
  const held = ({ kind }: Ask): number => books.filter((book) => book === bookOfKind(kind)).length;
  const ask = best(sure.length > 0 ? sure : asks, held, random);
  return {
    ask,
    why: sure.length > 0 ? shownInWords(ask) : `No ask is sure, so try to add ${kindName(ask.kind)} to what you hold.`,
  };
}

function explain(view: View, memory: Memory, { ask, traits }: Prospect): string {
  const cards = kindName(ask.kind);
  if (isShown(memory, ask))
    return traits.makesBook === 1 ? `This player holds ${cards}, which makes you a book.` : shownInWords(ask);
  if (traits.chance === 0) return 'Nobody seems to hold what you need, so ask in order to draw a card.';
  const percent = Math.min(99, Math.max(1, Math.round(traits.chance * 100)));
  const odds = `The chance that this player holds ${cards} is about ${percent}%`;
  if (traits.sure) return `${odds}.`;
  if (view.win === 'out' && traits.rivalLearns > 0.5) return `${odds}, and if not, someone may take yours off you.`;
  if (traits.lacksOne) return `${odds}, and that would make a book.`;
  return traits.tells ? `${odds}.` : `${odds}, and asking gives nothing away.`;
}

function chooseShrewdly(view: View, random: Random): Choice {
  const memory = recall(view);
  const weights = Object.entries(WEIGHTS[view.win]) as [keyof Traits, number][];
  const worth = ({ traits }: Prospect): number =>
    weights.reduce((sum, [name, weight]) => sum + weight * traits[name], 0);
  const chosen = best(prospects(view, memory, candidates(view, memory)), worth, random);
  return { ask: chosen.ask, why: explain(view, memory, chosen) };
}

/** Easy forgets, but thinks back over the whole game when nothing has been drawn or laid down for long. */
function spanOfMemory({ log, handSizes }: View, level: Level): number {
  const isStalled = log.slice(-EASY_STALL * handSizes.length).every((event) => event.type === 'ask');
  return level === 'easy' && !isStalled ? Math.ceil(EASY_SPAN * handSizes.length) : Infinity;
}

export const brain: Brain<View> = {
  advise(view, { level, seed }) {
    if (view.toAct !== view.seat)
      return { move: undefined, why: view.toAct === null ? 'The game is over.' : 'It is not your turn.' };
    const random = seededRandom(seed, view.log.length);
    const { ask, why } =
      level === 'strong'
        ? chooseShrewdly(view, random)
        : choosePlainly(view, recall(view, spanOfMemory(view, level)), random);
    return { move: askMove(ask.target, ask.kind), why };
  },
};
