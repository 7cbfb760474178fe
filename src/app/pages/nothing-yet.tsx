import type { ComponentChildren, JSX } from 'preact';
import { CardRow } from '../../table/card-picture';
import { HOME, navigate } from '../../ui/navigation';

/** In place of a list or of figures, until a game has been played. */
export const NothingYet = ({ href = HOME, children }: { href?: string; children: ComponentChildren }): JSX.Element => (
  <section class="panel stack nothing-yet">
    <div class="illustration" aria-hidden="true">
      <CardRow cards={['0c', '0m', '0t', '0r']} />
    </div>
    <p role="status">{children}</p>
    <button class="button primary" onClick={() => navigate(href, { replace: true })}>
      Choose a game
    </button>
  </section>
);
