import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { navigate } from '../ui/navigation';
import { parseLink } from './links';
import { hashOf } from './pasted-link';

export function LinkForm(): JSX.Element {
  const [link, setLink] = useState('');
  const [problem, setProblem] = useState('');
  const open = (event: Event): void => {
    event.preventDefault();
    const route = parseLink(link);
    if (route.to === 'nowhere') setProblem(route.reason);
    else if (route.to === 'home') setProblem('That link leads to no game.');
    else navigate(hashOf(link));
  };
  return (
    <form class="stack" onSubmit={open}>
      <label class="stack">
        Paste a link to a deal or a game
        <input
          class="field"
          inputMode="url"
          autocomplete="off"
          autocapitalize="off"
          value={link}
          onInput={({ currentTarget }) => setLink(currentTarget.value)}
        />
      </label>
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
      <button class="button primary">Open</button>
    </form>
  );
}
