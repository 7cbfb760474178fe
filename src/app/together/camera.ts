import { signal } from '@preact/signals';
import { pause } from '../../ui/pause';

const BETWEEN_LOOKS_MS = 160;
const LONGEST_SIDE = 960;
/** The question whether to allow the camera may stay unanswered, and holds nothing up for longer than this. */
const ASKING_MS = 2500;

/** The back camera, and the QR codes that come before it. */
export class Camera {
  readonly state = signal<'asking' | 'open' | 'refused' | 'missing'>('asking');
  /** A code is reported once, however long it is held there. */
  private lastRead?: string;

  /** Whether it is open, once that is known or has been waited for. */
  async isOpen(): Promise<boolean> {
    for (let ms = 0; this.state.peek() === 'asking' && ms < ASKING_MS; ms += 50) await pause(50);
    return this.state.peek() === 'open';
  }

  /** Returns a function that closes it. */
  start(video: HTMLVideoElement, onText: (text: string) => void): () => void {
    const closing = new AbortController();
    this.state.value = 'asking';
    this.watch(video, onText, closing.signal).catch((error: unknown) => {
      if (closing.signal.aborted) return;
      this.state.value = error instanceof Error && error.name === 'NotAllowedError' ? 'refused' : 'missing';
    });
    return () => closing.abort();
  }

  private async watch(video: HTMLVideoElement, onText: (text: string) => void, closed: AbortSignal): Promise<void> {
    const stream = await navigator.mediaDevices.getUserMedia({ video: { facingMode: 'environment', width: 1280 } });
    const stop = (): void => stream.getTracks().forEach((track) => track.stop());
    if (closed.aborted) return stop();
    closed.addEventListener('abort', stop);
    this.state.value = 'open';
    video.srcObject = stream;
    video.play().catch(() => undefined);
    const { default: decode } = await import('qr/decode.js');
    const canvas = document.createElement('canvas');
    const context = canvas.getContext('2d', { willReadFrequently: true });
    const look = (): string | undefined => {
      const scale = Math.min(1, LONGEST_SIDE / Math.max(video.videoWidth, video.videoHeight));
      [canvas.width, canvas.height] = [video.videoWidth * scale, video.videoHeight * scale];
      try {
        context?.drawImage(video, 0, 0, canvas.width, canvas.height);
        return context ? decode(context.getImageData(0, 0, canvas.width, canvas.height)) : undefined;
      } catch {
        // There is no picture yet, or no code in it.
        return undefined;
      }
    };
    while (!closed.aborted) {
      const text = look();
      if (text && text !== this.lastRead) onText((this.lastRead = text));
      await pause(BETWEEN_LOOKS_MS);
    }
  }
}
