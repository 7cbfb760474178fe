import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Client } from '../../client/client';
import './remark.css';

const REFUSAL_MS = 3500;

/** The place of hints and refusals. It lies over nothing: what follows it in its bar makes room for it. */
export function RemarkLine({ client }: { client: Client }): JSX.Element {
  const remark = client.remark.value;
  const dismiss = (): void => (client.remark.value = undefined);
  useEffect(() => {
    const timer = remark?.tone === 'refusal' ? setTimeout(dismiss, REFUSAL_MS) : undefined;
    return () => clearTimeout(timer);
  }, [remark]);
  return (
    <div class={remark?.text ? 'remark-line in-use' : 'remark-line'} role="status">
      {remark?.text && (
        <p class={`remark ${remark.tone}`} data-remark="" onClick={dismiss}>
          {remark.text}
        </p>
      )}
    </div>
  );
}
