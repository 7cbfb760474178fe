import { describe, expect, test } from 'vitest';
import { parseLink } from '../../src/app/links';
import { type Code, makeCode, readCode, VERSION } from '../../src/together/code';
import { makeSdp, parseSdp } from '../../src/together/description';

const FINGERPRINT = Array.from({ length: 32 }, (_, at) => (255 - 7 * at).toString(16).toUpperCase()).join(':');
const HIDDEN = '0c9f6b2e-41d3-4c7a-9e55-00b1f2a3c4d5.local';

const sdpOf = (user: string, password: string, ...hosts: string[]) =>
  [
    ...['v=0', 'm=application 9 UDP/DTLS/SCTP webrtc-datachannel'],
    ...hosts.map((host, at) => `a=candidate:${at} 1 udp 2113937151 ${host} ${50_000 + at} typ host generation 0`),
    'a=candidate:9 1 tcp 1518280447 192.168.1.7 9 typ host tcptype active',
    ...[`a=ice-ufrag:${user}`, `a=ice-pwd:${password}`, `a=fingerprint:sha-256 ${FINGERPRINT}`, 'a=setup:actpass', ''],
  ].join('\r\n');
const chromium = (...hosts: string[]) => sdpOf('a+/Z', '0Xy9/+abcdEFGHijklMNOPq0', ...hosts);
const firefox = (...hosts: string[]) => sdpOf('00c0ffee', '0123456789abcdef0123456789abcdef', ...hosts);
const codeOf = (sdp: string, kind: Code['kind'] = 'invitation'): Code => ({
  ...parseSdp(sdp),
  ...{ kind, number: 654_321, hasCamera: true },
});

const code = codeOf(chromium('192.168.1.7'));
const text = makeCode(code);
const link = `https://example.org/nib2integration/#/join?code=${text}`;

describe('a code', () => {
  test.each([
    ['no address', chromium(), 90],
    ['one address', chromium('192.168.1.7'), 100],
    ['a hidden address', chromium(HIDDEN), 115],
    ['IPv4 and IPv6', chromium('fd00::1:2', '10.0.0.2'), 125],
    ['Firefox’s longer secrets', firefox('192.168.1.7', '2001:db8:0:1:2:3:4:5'), 135],
    ['more addresses than fit', chromium('10.1.1.1', '::1', 'fd00::2', 'fd00::3', '100.64.0.9', '192.168.43.1'), 150],
  ])('with %s is short, and gives back its description', (_, sdp, longest) => {
    for (const kind of ['invitation', 'reply'] as const) {
      const made = codeOf(sdp, kind);
      expect(makeCode(made)).toMatch(new RegExp(`^[A-Za-z0-9]{1,${longest}}$`));
      expect(readCode(makeCode(made), kind)).toEqual({ ok: true, code: made });
    }
    expect(parseSdp(makeSdp(parseSdp(sdp), 'actpass'))).toEqual(parseSdp(sdp));
  });

  test('keeps a hotspot’s address before a mobile network’s, and writes IPv6 out', () => {
    const { addresses } = parseSdp(chromium('fd00::2', '10.1.1.1', 'fd00::3', '192.168.43.1'));
    expect(addresses).toEqual([
      { host: '192.168.43.1', port: 50_003 },
      { host: '10.1.1.1', port: 50_001 },
      { host: 'fd00:0000:0000:0000:0000:0000:0000:0002', port: 50_000 },
    ]);
  });

  test.each([
    link,
    `  ${text}\n`,
    `Join us: <${link}>, and hurry!`,
    `[the table](${link}).`,
    `“${text}” is the code`,
    encodeURIComponent(link),
    encodeURIComponent(encodeURIComponent(link)),
    `> ${link.slice(0, 70)}\r\n> ${link.slice(70)}\r\n\r\nSent from my phone`,
    `${text.slice(0, 30)}\u200b${text.slice(30, 60)}\u00ad${text.slice(60)}`,
    `n${text.slice(1)}`,
  ])('is found in %j', (pasted) => expect(readCode(pasted, 'invitation')).toEqual({ ok: true, code }));

  test('in a link reaches the page for joining', () => {
    const route = parseLink(`#/Join?code=${text}).`) as { to: string; code: string };
    expect([route.to, readCode(route.code, 'invitation')]).toEqual(['join', { ok: true, code }]);
  });

  test('that is cut off anywhere is named so', () => {
    for (let length = 3; length < text.length; length++) {
      expect(readCode(text.slice(0, length), 'invitation')).toEqual({ ok: false, fault: 'cutOff' });
      expect(readCode(link.slice(0, length - text.length), 'invitation')).toEqual({ ok: false, fault: 'cutOff' });
    }
  });

  test('with any character changed is refused', () => {
    for (let at = 7; at < text.length; at++) {
      const changed = text.slice(0, at) + (text[at] === 'x' ? 'y' : 'x') + text.slice(at + 1);
      expect(readCode(changed, 'invitation')).toEqual({ ok: false, fault: 'altered' });
    }
  });

  test.each([
    ['', 'invitation', 'none'],
    ['https://example.org/menu', 'invitation', 'none'],
    ['x'.repeat(5_000_000), 'reply', 'none'],
    [text, 'reply', 'isInvitation'],
    [makeCode({ ...code, kind: 'reply' }), 'invitation', 'isReply'],
    [`Nib${VERSION + 1}Iwhatever`, 'invitation', 'newer'],
    [`Nib${VERSION - 1}Rwhatever`, 'reply', 'older'],
  ] as const)('has its fault named (%#)', (pasted, wanted, fault) =>
    expect(readCode(pasted, wanted)).toEqual({ ok: false, fault }),
  );
});
