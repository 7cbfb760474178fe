import { useEffect, useState } from 'preact/hooks';
import { firstStrangeMove } from '../../compare/bots';
import type { Seat } from '../../engine/game';
import { isPatience } from '../../engine/spec';
import { specOf } from '../../games/catalog';
import type { Line } from '../../host/line';
import { keepWorker } from '../../worker/client';
import { adviser, bestLine, parLine } from './lines';

/** The line that stands beside the player's, as far as the worker has got with it. */
export interface Other {
  readonly line?: Line;
  readonly isDone?: boolean;
  /** Why there is no line, or no more of it. */
  readonly lack?: 'impossible' | 'unknown' | 'failed';
  /** Of a challenger's line, once it is checked: the first move that no bot here would make, or -1. */
  readonly strangeMove?: number;
}

async function* progress(own: Line, seat: Seat, stale: AbortSignal, challenger?: Line): AsyncGenerator<Other> {
  const { game } = own.record;
  if (challenger) yield { strangeMove: await firstStrangeMove(challenger, adviser(game, stale)) };
  else if (isPatience(specOf(game))) {
    const par = await parLine(own, stale);
    yield typeof par === 'string' ? { lack: par } : { line: par };
  } else for await (const line of bestLine(own, seat, stale)) yield { line };
}

/** The challenger's line if there is one, or else the best's. Leaving the page stops the work. */
export function useOther(own: Line, seat: Seat, challenger?: Line): Other {
  const [other, setOther] = useState<Other>({ line: challenger });
  useEffect(() => {
    const leaving = new AbortController();
    const release = keepWorker();
    const note = (news: Other): void => setOther((known) => ({ ...known, ...news }));
    const run = async (): Promise<void> => {
      for await (const news of progress(own, seat, leaving.signal, challenger)) note(news);
    };
    void run()
      .catch(() => note({ lack: 'failed' }))
      .then(() => note({ isDone: true }))
      .then(release);
    return () => leaving.abort();
  }, []);
  return other;
}
