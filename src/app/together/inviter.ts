import { signal } from '@preact/signals';
import { type Code, INVITATION_NUMBERS, makeCode, readCode } from '../../together/code';
import type { Link } from '../../together/wire';
import { pause } from '../../ui/pause';
import { Peer } from './peer';
import { brokenDown, CODE_FAULTS, whyNotConnected } from './troubles';

const CONNECTING_MS = 10_000;
/** An invitation that is no longer on show may still be on its way to a guest, as a link. */
const MOST_OPEN = 6;

export interface News {
  readonly text: string;
  readonly isTrouble?: boolean;
}

/** The host's half of joining: an invitation for each guest in turn, and the reading of their replies. */
export class Inviter {
  /** The link on show. */
  readonly invitation = signal<string | undefined>(undefined);
  readonly news = signal<News | undefined>(undefined);
  private readonly open = new Map<number, { readonly peer: Peer; readonly code: Code }>();
  private readonly used = new Set<number>();
  private latest?: Peer;
  private hasCamera = false;
  private isClosed = false;

  constructor(private readonly admit: (link: Link) => void) {}

  /** Makes a new invitation, with the addresses that the phone has now. */
  async renew(hasCamera = this.hasCamera): Promise<void> {
    this.hasCamera = hasCamera;
    this.invitation.value = undefined;
    if (this.isClosed) return;
    let peer: Peer | undefined;
    try {
      peer = this.latest = new Peer();
      const number = crypto.getRandomValues(new Uint32Array(1))[0] % INVITATION_NUMBERS;
      const code: Code = { ...(await peer.invite()), kind: 'invitation', number, hasCamera };
      if (peer !== this.latest) return peer.close();
      this.open.set(number, { peer, code });
      this.keepOpen(MOST_OPEN);
      this.invitation.value = `${location.origin}${location.pathname}#/join?code=${makeCode(code)}`;
    } catch (error) {
      peer?.close();
      this.warn(brokenDown(error));
    }
  }

  async read(text: string): Promise<void> {
    const read = readCode(text, 'reply');
    if (!read.ok) return this.warn(CODE_FAULTS[read.fault]);
    const { number } = read.code;
    const { peer, code } = this.open.get(number) ?? {};
    if (!peer || !code) return this.warn(CODE_FAULTS[this.used.has(number) ? 'used' : 'unknown']);
    this.open.delete(number);
    this.used.add(number);
    const connecting = (this.news.value = { text: 'Connecting…' });
    if (peer === this.latest) void this.renew();
    const link = await peer.accept(read.code).then(
      () => Promise.race([peer.opened, pause(CONNECTING_MS)]),
      () => undefined,
    );
    if (link && !this.isClosed) {
      if (this.news.peek() === connecting) this.news.value = undefined;
      return this.admit(link);
    }
    peer.close();
    this.warn(`No connection. ${whyNotConnected(code, read.code)}`);
    // The host may have changed networks since the last was made.
    void this.renew();
  }

  close(): void {
    this.isClosed = true;
    this.latest = undefined;
    this.keepOpen(0);
  }

  private keepOpen(count: number): void {
    for (const [number, { peer }] of this.open) {
      if (this.open.size <= count) return;
      peer.close();
      this.open.delete(number);
    }
  }

  private warn(text: string): void {
    this.news.value = { text, isTrouble: true };
  }
}
