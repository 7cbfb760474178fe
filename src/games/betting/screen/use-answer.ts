import { useEffect, useState } from 'preact/hooks';
import { think } from '../../../worker/client';
import type { Thinker } from '../../../worker/thinker';

/**
 * The worker's answer to a question, which is JSON and is put after the frame. So that nothing flickers, the last
 * answer stands meanwhile, but only within one `scope`.
 */
export function useAnswer<Question, Answer>(
  scope: string,
  question: Question | undefined,
  ask: (thinker: Thinker, question: Question) => Promise<Answer>,
  desk = think,
): Answer | undefined {
  const [last, setLast] = useState<{ scope: string; answer?: Answer } | undefined>(undefined);
  useEffect(() => {
    if (question === undefined) return setLast(undefined);
    // Not aborted, since that could end the worker that the bots keep warm.
    let isWanted = true;
    void desk(async (thinker) => (isWanted ? ask(thinker, question) : undefined))
      .catch(() => undefined)
      .then((answer) => isWanted && setLast({ scope, answer }));
    return () => void (isWanted = false);
  }, [scope, JSON.stringify(question)]);
  return question !== undefined && last?.scope === scope ? last.answer : undefined;
}
