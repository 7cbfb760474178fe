import type { JSX } from 'preact';
import { specOf } from '../../games/catalog';
import type { Host } from '../../host/host';
import { rename } from '../../ui/navigation';
import type { Route } from '../links';
import { Trouble } from '../page';
import { takePlace } from '../play/sitting';
import { lastSetup } from '../players';
import { loadScreen } from '../screens';
import { HostPage, optionsFor } from './host-page';
import { HostTable } from './host-table';
import { JoinPage } from './join-page';
import { hasWebRtc } from './peer';
import { host, hosting, identityLoaded } from './session';
import './together.css';
import { NO_WEBRTC } from './troubles';

export async function togetherPage(route: Extract<Route, { to: 'host' | 'join' }>): Promise<JSX.Element> {
  if (!hasWebRtc()) return <Trouble title="No play between phones" reason={NO_WEBRTC} />;
  await identityLoaded;
  if (route.to === 'join') {
    // An invitation is good only once.
    if (route.code !== undefined) rename('#/join');
    return <JoinPage code={route.code} />;
  }
  const { game = hosting.peek()?.party.lobby.peek().game ?? 'go-access', options } = route;
  const { party, inviter } = host(game, lastSetup(specOf(game)).options);
  if (options || party.lobby.peek().game !== game) party.choose(game, options ?? optionsFor(party, game));
  return <HostPage {...{ party, inviter }} />;
}

/** The host's table for a game between phones. Undefined for a finished one whose party has gone. */
export async function hostedPage(opened: Host): Promise<JSX.Element | undefined> {
  const { id, game, options } = opened.record;
  const current = hosting.peek()?.party.table.peek()?.host;
  const live = current?.record.id === id ? current : opened;
  if (live !== current && live.now.isOver) return undefined;
  const [screen] = await Promise.all([loadScreen(game), identityLoaded]);
  const { party, inviter } = host(game, options);
  if (live !== current) party.open(live);
  return <HostTable {...await takePlace(live, screen)} {...{ party, inviter }} host={live} />;
}
