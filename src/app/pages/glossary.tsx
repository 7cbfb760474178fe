import type { JSX } from 'preact';
import { capitalised } from '../../engine/words';
import { GAMES } from '../../games/catalog';
import type { GameScreen } from '../../games/screen/contract';
import { deckTerms } from '../../games/screen/deck-terms';
import { settings } from '../../storage/settings';
import type { Term } from '../../ui/terms';
import { Page } from '../page';

interface Props {
  readonly title: string;
  readonly terms: readonly Term[];
  readonly rules?: string;
}

const Section = ({ title, terms, rules }: Props): JSX.Element => (
  <section class="panel stack">
    <h2>{title}</h2>
    <dl class="terms">
      {terms
        .toSorted((a, b) => a.term.localeCompare(b.term))
        .map(({ term, meaning }) => (
          <>
            <dt>{capitalised(term)}</dt>
            <dd>{meaning}</dd>
          </>
        ))}
    </dl>
    {rules && (
      <a class="button" href={rules}>
        Rules of {title}
      </a>
    )}
  </section>
);

/** `screens` is in the order of the catalog. */
export const GlossaryPage = ({ screens }: { screens: readonly GameScreen[] }): JSX.Element => (
  <Page title="Glossary">
    <Section title="The Hexadec deck" terms={deckTerms(settings.value)} />
    {GAMES.map(({ id, name }, index) => (
      <Section title={name} terms={screens[index].guide.terms} rules={`#/${id}/rules`} />
    ))}
  </Page>
);
