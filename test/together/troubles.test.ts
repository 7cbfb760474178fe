import { expect, test } from 'vitest';
import { whyNotConnected } from '../../src/app/together/troubles';
import type { Code } from '../../src/together/code';

const at = (...hosts: string[]) => ({ hasCamera: true, addresses: hosts.map((host) => ({ host, port: 1 })) }) as Code;
const blind = { ...at('0c9f6b2e-41d3-4c7a-9e55-00b1f2a3c4d5.local'), hasCamera: false };

test.each([
  [at('192.168.1.2'), at('192.168.43.7'), 'seem not to be on the same network'],
  [at('10.9.8.7', '192.168.1.2'), at('192.168.1.3'), 'seems to keep its guests apart'],
  [at(), at('192.168.1.3'), 'host’s phone is on no network'],
  [blind, at(), 'guest’s phone is on no network'],
  [at('192.168.1.2'), blind, 'not on the same network, or it keeps its guests apart'],
  [blind, blind, 'Neither phone has its camera open'],
])('the likely cause of a failure follows from the two codes (%#)', (invitation, reply, cause) =>
  expect(whyNotConnected(invitation, reply)).toContain(cause),
);
