// One WebRTC data channel, opened by two codes. No server of any kind is named.
import type { Code } from '../../together/code';
import { type Description, makeSdp, parseSdp } from '../../together/description';
import type { Link } from '../../together/wire';
import { pause } from '../../ui/pause';

/** With no network at all, a browser may never say that it has done looking for addresses. */
const GATHERING_MS = 3000;
/** Time for a last message to leave. */
const LINGER_MS = 1000;

export const hasWebRtc = (): boolean => typeof RTCPeerConnection === 'function';

export class Peer {
  private readonly connection = new RTCPeerConnection({ iceServers: [] });
  private readonly channel = this.connection.createDataChannel('nibble', { negotiated: true, id: 0 });
  /** It never rejects: whoever waits for it decides how long. */
  readonly opened = new Promise<Link>((resolve) => (this.channel.onopen = () => resolve(this.link())));

  invite(): Promise<Description> {
    return this.describe();
  }

  /**
   * The host is to begin the handshake where the browser allows it. Then nothing is begun until a reply is read, and a
   * second phone that has scanned the same invitation cannot spoil it for the first.
   */
  async reply(invitation: Code): Promise<Description> {
    const take = (setup: 'active' | 'actpass'): Promise<void> =>
      this.connection.setRemoteDescription({ type: 'offer', sdp: makeSdp(invitation, setup) });
    await take('active').catch(() => take('actpass'));
    return this.describe();
  }

  accept(reply: Code): Promise<void> {
    const sdp = makeSdp(reply, reply.isActive ? 'active' : 'passive');
    return this.connection.setRemoteDescription({ type: 'answer', sdp });
  }

  close(): void {
    this.connection.close();
  }

  private async describe(): Promise<Description> {
    const { connection } = this;
    const gathered = new Promise<void>((resolve) => {
      connection.onicegatheringstatechange = () => connection.iceGatheringState === 'complete' && resolve();
    });
    await connection.setLocalDescription();
    await Promise.race([gathered, pause(GATHERING_MS)]);
    return parseSdp(connection.localDescription?.sdp ?? '');
  }

  private link(): Link {
    const { channel } = this;
    return {
      send(text) {
        try {
          channel.send(text);
        } catch {
          // The channel is closing or its buffer is full. The wire sends again whatever matters.
        }
      },
      listen(onData, onClosed) {
        channel.onmessage = ({ data }) => onData(data);
        channel.onclose = onClosed;
      },
      close: () => void pause(LINGER_MS).then(() => this.close()),
    };
  }
}
