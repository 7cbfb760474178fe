import { useComputed } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { isPatience } from '../../engine/spec';
import type { Guide } from '../../games/screen/contract';
import { termsOf } from '../../games/screen/deck-terms';
import type { Client } from '../../client/client';
import { hasFourColours } from '../../storage/settings';
import { Terms } from '../../ui/jargon';
import { findTerms, type Term } from '../../ui/terms';
import { keepWorker } from '../../worker/client';
import { colouring } from '../colouring';
import { useTitle } from '../page';
import { Announcer } from './announcer';
import { Curtain } from './curtain';
import './frame.css';
import type { PlayProps } from './sitting';

interface Props extends Pick<PlayProps, 'client' | 'screen'> {
  readonly header: ComponentChildren;
  readonly footer: ComponentChildren;
  /** Laid over the game, or below it. */
  readonly children?: ComponentChildren;
}

/** A word that is also a player's name is left unmarked. */
function glossaryOf({ spec, names }: Client, guide: Guide, fourColour: boolean): Term[] {
  const terms = [...termsOf(spec, { fourColour }), ...guide.terms];
  const inNames = findTerms(
    names.map(({ text }) => text),
    terms,
  ).flat();
  return terms.filter((term) => !inNames.some((piece) => piece.term === term));
}

/** What a game, a replay and a lesson have in common. */
export function Frame({ client, screen, header, footer, children }: Props): JSX.Element {
  const { Screen, guide } = screen;
  const fourColour = hasFourColours(client.spec);
  const terms = useMemo(() => glossaryOf(client, guide, fourColour), [guide, fourColour]);
  const saved = useComputed(() => client.status.value.saved ?? undefined);
  const isCurtained = client.curtained.value;
  useLayoutEffect(keepWorker, []);
  useLayoutEffect(() => client.start(), [client]);
  // The same element each time, so that the game is drawn again only when its own signals change.
  const game = useMemo(() => <Screen client={client} />, [Screen, client]);
  useTitle(client.spec.name);
  return (
    <Terms.Provider value={terms}>
      <main
        class={`frame on-felt ${client.mode} ${isPatience(client.spec) ? 'patience' : ''}`}
        data-game={client.spec.id}
        data-played={client.cursor.value}
        data-saved={saved}
        {...colouring(client.spec)}
      >
        {header}
        <div class="stage" tabIndex={-1}>
          {/* Nothing that the screen holds or has open outlasts the curtain's falling. */}
          <div class="behind-curtain" key={isCurtained} inert={isCurtained}>
            {game}
          </div>
          {isCurtained && <Curtain client={client} />}
          {children}
        </div>
        {footer}
        <Announcer client={client} />
      </main>
    </Terms.Provider>
  );
}
