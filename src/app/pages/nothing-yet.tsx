import type { ComponentChildren, JSX } from 'preact';
import { CardRow } from '../../table/card-picture';
import { goHome } from '../../ui/navigation';

/** In place of a list or of figures, until a game has been played. */
export const NothingYet = ({ children }: { children: ComponentChildren }): JSX.Element => (
  <section class="panel stack nothing-yet">
    <div class="illustration" aria-hidden="true">
      <CardRow cards={['0c', '0m', '0t', '0r']} />
    </div>
    <p role="status">{children}</p>
    <button class="button primary" onClick={goHome}>
      Choose a game
    </button>
  </section>
);
