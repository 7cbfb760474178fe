import { computed } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import type { Client } from '../../client/client';
import type { Seat } from '../../engine/game';
import { look } from '../../table/look';
import { Portrait } from '../../table/portrait';
import { lastWords, type Mood, reactionOf } from './reactions';
import './seat-portrait.css';

interface Props<View> {
  readonly client: Client<View>;
  readonly seat: Seat;
  /** Whether to mark it as the seat to act, where that is not simply the seat whose turn it is. */
  readonly active?: boolean;
  /** Out of this hand. */
  readonly away?: boolean;
  /** Set only by what the latest move has shown to the whole table. */
  readonly mood?: Mood;
  /** Where its words go. They must cover no card or control that can be played. */
  readonly speaks: `${'' | 'below '}${'left' | 'right'}`;
}

interface Reaction {
  readonly mood: Mood;
  readonly words: string;
  readonly cursor: number;
}

/** A reaction outlasts its move, and fades by itself. */
function useReaction<View>({ client, seat, mood }: Props<View>): Reaction | undefined {
  const latest = useRef<Reaction | undefined>(undefined);
  const { change, cursor } = client.shown.value;
  const character = client.characters[seat];
  if (change.by !== 'move' || !look.value.reactions) latest.current = undefined;
  else if (character && mood && !client.playback.isInSuspense.value) {
    const words = reactionOf(character, mood, cursor, seat);
    if (words) latest.current = { mood, words, cursor };
  }
  return latest.current;
}

/** In a game between phones, what to say of a person who is not looking at it. */
function useAbsence<View>({ client, seat }: Props<View>): 'away' | 'bot' | undefined {
  const absence = (): 'away' | 'bot' | undefined => {
    const { phones } = client.status.value;
    return phones?.covered.includes(seat) ? 'bot' : phones?.away.includes(seat) ? 'away' : undefined;
  };
  return useMemo(() => computed(absence), [client, seat]).value;
}

/** Whoever sits in a seat, ringed while it is their turn. Its width is the CSS variable `--portrait`. */
export function SeatPortrait<View>(props: Props<View>): JSX.Element {
  const { client, seat, active, away, speaks } = props;
  const turn = client.turn.value;
  const isActive = active ?? ((turn.of === 'bot' || turn.of === 'person') && turn.seat === seat);
  const reaction = useReaction(props);
  const absence = useAbsence(props);
  useEffect(() => {
    if (!reaction) return undefined;
    lastWords.value = `${client.names[seat].text}: ${reaction.words}`;
    return () => (lastWords.value = '');
  }, [reaction?.cursor]);
  return (
    <span class={`seat-portrait ${isActive ? 'active' : ''} ${away ? 'away' : ''}`} aria-hidden="true">
      <span key={reaction?.cursor} class={`sitter ${reaction?.mood ?? ''}`}>
        <Portrait of={client.characters[seat] ?? (client.people.includes(seat) ? 'person' : 'bot')} seat={seat} />
      </span>
      {absence && <span class="absence">{absence}</span>}
      {reaction && (
        <span key={reaction.words + reaction.cursor} class="reaction" data-speaks={speaks}>
          {reaction.words}
        </span>
      )}
    </span>
  );
}
