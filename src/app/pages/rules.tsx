import type { JSX } from 'preact';
import type { GameSpec } from '../../engine/spec';
import type { Block, Guide } from '../../games/screen/contract';
import { termsOf } from '../../games/screen/deck-terms';
import { hasFourColours } from '../../storage/settings';
import { CardRow } from '../../table/card-picture';
import { Jargon, Terms } from '../../ui/jargon';
import { colouring } from '../colouring';
import { Page } from '../page';

function GuideBlock({ block }: { block: Block }): JSX.Element {
  if (typeof block === 'string')
    return (
      <div>
        <Jargon text={block} />
      </div>
    );
  if ('ruling' in block)
    return (
      <div class="ruling">
        <strong>Our ruling</strong> <Jargon text={block.ruling} />
      </div>
    );
  if ('cards' in block)
    return (
      <figure class="illustration">
        <CardRow cards={block.cards} />
        <figcaption>
          <Jargon text={block.caption} />
        </figcaption>
      </figure>
    );
  const [head, ...rows] = block.table;
  return (
    <div class="wide" tabIndex={0}>
      <table class="figures worded">
        <thead>
          <tr>{head.map((cell) => (cell ? <th>{cell}</th> : <td />))}</tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr>
              {row.map((cell) => (
                <td>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

export const RulesPage = ({ spec, guide }: { spec: GameSpec; guide: Guide }): JSX.Element => (
  <Page title={`Rules of ${spec.name}`}>
    <Terms.Provider value={[...termsOf(spec, { fourColour: hasFourColours(spec) }), ...guide.terms]}>
      {guide.sections.map(({ title, blocks }) => (
        <section class="panel stack" {...colouring(spec)}>
          <h2>{title}</h2>
          {blocks.map((block) => (
            <GuideBlock block={block} />
          ))}
        </section>
      ))}
    </Terms.Provider>
    <a class="button primary" href={`#/${spec.id}/lesson`}>
      Learn it by playing
    </a>
  </Page>
);
