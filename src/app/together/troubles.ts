import type { Code, CodeFault } from '../../together/code';
import type { Farewell } from '../../together/messages';

export const NO_WEBRTC =
  'This browser cannot connect to other phones: WebRTC is missing or switched off. Try another browser, or pass one phone round.';

export const NO_CAMERAS =
  'Neither phone has its camera open. With no router, one of the two must: only then does a browser tell its address.';

export const SILENCE = 'The host’s phone does not answer. Wait for it, or rejoin with a new code.';

export const LOST = 'The connection is lost. Ask the host for a new code.';

export const LOST_IN_GAME = 'The connection is lost, but your seat is kept. Ask the host for a new code.';

const TO_UPDATE = 'Open Nibble with an internet connection, and accept the new version.';

export const CODE_FAULTS: Readonly<Record<CodeFault | 'used' | 'unknown', string>> = {
  none: 'That is not a code from Nibble.',
  cutOff: 'That code is cut off. Copy all of it, or scan it.',
  altered: 'That code is cut off or altered. Copy it again, or scan it.',
  newer: `That code is from a newer version of Nibble, so this phone must update. ${TO_UPDATE}`,
  older: `That code is from an older version of Nibble, so the other phone must update. ${TO_UPDATE}`,
  isInvitation:
    'That is an invitation, and a host needs a reply. The guest scans it under “Join a table”, and shows theirs.',
  isReply: 'That is a guest’s reply, which is for the host. Scan the invitation on the host’s phone.',
  used: 'That invitation has been used: each is for one phone, once. Have the guest scan the new one.',
  unknown: 'That reply is to an old invitation, or to another host’s. Have the guest scan this one.',
};

export const FAREWELLS: Readonly<Record<Farewell, string>> = {
  closed: 'The host has closed the table.',
  removed: 'The host has taken you off the table.',
  full: 'That table is full: it takes six phones.',
};

/** Of each IPv4 address, the part that phones on one home network or hotspot nearly always share. */
const networksOf = ({ addresses }: Code): string[] =>
  addresses.flatMap(({ host }) => /^\d+\.\d+\.\d+\./.exec(host)?.[0] ?? []);

/** The likely cause when two codes have opened no connection, and what to try. */
export function whyNotConnected(invitation: Code, reply: Code): string {
  const codes = [invitation, reply];
  if (codes.every(({ hasCamera }) => !hasCamera)) return `${NO_CAMERAS} Allow the camera on either, and try again.`;
  const [hosts, guests] = codes.map(networksOf);
  const offline = codes.findIndex(({ hasCamera, addresses }) => hasCamera && addresses.length === 0);
  const oneNetwork = 'Put both on one Wi-Fi network, or on one phone’s hotspot, and try again.';
  if (offline >= 0) return `The ${offline === 0 ? 'host' : 'guest'}’s phone is on no network. ${oneNetwork}`;
  if (hosts.some((network) => guests.includes(network)))
    return 'The network seems to keep its guests apart, as those of trains and hotels do. Put both on one phone’s hotspot, and try again.';
  if (hosts.length > 0 && guests.length > 0) return `The phones seem not to be on the same network. ${oneNetwork}`;
  return 'The phones are not on the same network, or it keeps its guests apart. Put both on one phone’s hotspot, allow both cameras, and try again.';
}

export const brokenDown = (error: unknown): string =>
  `This browser could not set up the connection. ${error instanceof Error ? error.message : ''}`;
