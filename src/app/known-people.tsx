import type { JSX } from 'preact';
import { knownPeople } from '../history/people';
import { reading } from '../storage/names';
import { useLoaded } from '../ui/use-loaded';
import './known-people.css';

interface Props {
  /** The names that are in use, however they are written. Theirs show as pressed. */
  readonly chosen: readonly string[];
  /** Whether there is no room for another. */
  readonly isFull?: boolean;
  readonly onPick: (name: string) => void;
}

/** The people whom the app remembers, a tap each. The row has its height before they are read. */
export function KnownPeople({ chosen, isFull = false, onPick }: Props): JSX.Element {
  const { value: people } = useLoaded(knownPeople, []);
  const taken = new Set(chosen.map(reading));
  return (
    <div class="known-people" role="group" aria-label="People you play with">
      {people?.length === 0 && <small class="soft">Names are remembered for next time.</small>}
      {people?.map((name) => (
        <button
          type="button"
          aria-pressed={taken.has(reading(name))}
          disabled={isFull && !taken.has(reading(name))}
          onClick={() => onPick(name)}
        >
          <bdi>{name}</bdi>
        </button>
      ))}
    </div>
  );
}
