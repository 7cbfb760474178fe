// All that varies in WebRTC's session description for one data channel, and the description made again from that.

export interface Address {
  /** IPv4, IPv6 with all eight groups, or the `<uuid>.local` behind which a browser hides one. */
  readonly host: string;
  readonly port: number;
}

export interface Description {
  /** The SHA-256 of its certificate, as 64 hexadecimal digits. */
  readonly fingerprint: string;
  readonly user: string;
  readonly password: string;
  /** Whether this end begins the encryption's handshake. */
  readonly isActive: boolean;
  readonly addresses: readonly Address[];
}

export const ADDRESS_KINDS = ['v4', 'hidden', 'v6'] as const;
export type AddressKind = (typeof ADDRESS_KINDS)[number];

const SHAPES: Readonly<Record<AddressKind, RegExp>> = {
  v4: /^(\d{1,3}\.){3}\d{1,3}$/,
  hidden: /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}\.local$/,
  v6: /^([\da-f]{4}:){7}[\da-f]{4}$/,
};
const BYTES: Readonly<Record<AddressKind, number>> = { v4: 6, hidden: 18, v6: 18 };
/** Room for one address of each kind, or for Wi-Fi, a hotspot and a mobile network with one of IPv6. */
const ADDRESS_BYTES = 42;

export const kindOf = (host: string): AddressKind | undefined => ADDRESS_KINDS.find((kind) => SHAPES[kind].test(host));

function writtenOut(host: string): string {
  if (!host.includes(':')) return host;
  const [before, after = []] = host.split('::').map((half) => half.split(':').filter(Boolean));
  const zeros = Array<string>(Math.max(0, 8 - before.length - after.length)).fill('');
  return [...before, ...zeros, ...after].map((group) => group.padStart(4, '0')).join(':');
}

/** As many as fit, the likeliest to be on a home network or a hotspot first. */
function addressesIn(sdp: string): Address[] {
  const found = [...sdp.toLowerCase().matchAll(/^a=candidate:\S+ 1 udp \d+ (\S+) (\d+) typ host/gm)].flatMap(
    ([, written, port]) => {
      const host = writtenOut(written);
      const kind = kindOf(host);
      const rank = kind && ADDRESS_KINDS.indexOf(kind) - Number(/^(192\.168|172)\./.test(host));
      return kind ? { host, port: Number(port), rank: Number(rank), bytes: BYTES[kind] } : [];
    },
  );
  let room = ADDRESS_BYTES;
  return found
    .sort((a, b) => a.rank - b.rank)
    .filter(({ bytes }) => (room -= bytes) >= 0)
    .map(({ host, port }) => ({ host, port }));
}

/** Throws a RangeError if the browser's description lacks a part. */
export function parseSdp(sdp: string): Description {
  const part = (name: string, shape: string): string => {
    const found = new RegExp(`^a=${name}(${shape})\\s*$`, 'im').exec(sdp)?.[1];
    if (!found) throw new RangeError('This browser describes its connection in a way that Nibble cannot read.');
    return found;
  };
  return {
    fingerprint: part('fingerprint:sha-256 ', '[\\da-f:]{95}').replaceAll(':', '').toLowerCase(),
    user: part('ice-ufrag:', '[a-z\\d+/]{1,256}'),
    password: part('ice-pwd:', '[a-z\\d+/]{1,256}'),
    isActive: part('setup:', '\\w+') === 'active',
    addresses: addressesIn(sdp),
  };
}

export const makeSdp = (
  { fingerprint, user, password, addresses }: Description,
  setup: 'active' | 'passive' | 'actpass',
): string =>
  [
    ...['v=0', 'o=- 1 1 IN IP4 0.0.0.0', 's=-', 't=0 0', 'a=group:BUNDLE 0'],
    ...['m=application 9 UDP/DTLS/SCTP webrtc-datachannel', 'c=IN IP4 0.0.0.0', 'a=mid:0'],
    ...[`a=ice-ufrag:${user}`, `a=ice-pwd:${password}`, 'a=ice-options:trickle'],
    `a=fingerprint:sha-256 ${fingerprint.toUpperCase().replace(/..(?!$)/g, '$&:')}`,
    ...[`a=setup:${setup}`, 'a=sctp-port:5000', 'a=max-message-size:262144'],
    ...addresses.map(
      ({ host, port }, at) => `a=candidate:${at + 1} 1 udp ${2122260223 - 256 * at} ${host} ${port} typ host`,
    ),
    '',
  ].join('\r\n');
