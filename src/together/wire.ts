import { signal } from '@preact/signals';
import * as v from 'valibot';

/** Carries text between two phones. It may be late, and may lose or repeat it. */
export interface Link {
  send(text: string): void;
  listen(onData: (data: unknown) => void, onClosed: () => void): void;
  close(): void;
}

/** What one end takes from the other. Anything else is dropped. */
export interface Intake<Message> {
  readonly schema: v.GenericSchema<unknown, Message>;
  /** In characters. */
  readonly longest: number;
  /** Twice as many may come at once. */
  readonly framesPerSecond: number;
  /** How many more frames a message counts as. */
  surcharge?(message: Message): number;
}

const BEAT_MS = 1000;
/** In beats. They are counted, and not timed, so that a phone that has slept does not think the others gone. */
const [SILENT_AFTER, RESEND_AFTER] = [5, 1];
const LONGEST_PART = 16_000;
const LONGEST_FRAME = LONGEST_PART + 21;
/** So many frames are sent again at once, and so many may wait for one that is missing. */
const WINDOW = 64;
/** An end that has left this many frames unanswered is given up. */
const MOST_UNANSWERED = 2000;
/** `<number> <last number received> <. or + if the message goes on><text>`. Number 0 is a heartbeat. */
const HEAD = /^(\d{1,9}) (\d{1,9}) (?=[.+])/;

/** In ASCII, so that it can be cut anywhere. */
const asText = (message: unknown): string =>
  JSON.stringify(message).replace(
    /[\u0080-\uffff]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Messages over a link: each arrives once, in order and of the right shape, for as long as the link lasts. */
export class Wire<Sent, Received> {
  readonly state = signal<'heard' | 'silent' | 'closed'>('heard');
  private unanswered: { readonly number: number; readonly part: string }[] = [];
  private readonly early = new Map<number, string>();
  private sent = 0;
  private received = 0;
  /** The message so far, or undefined once it is too long. */
  private arriving? = '';
  private allowance: number;
  private quietBeats = 0;
  private stalledBeats = 0;
  private readonly heart = setInterval(() => this.beat(), BEAT_MS);

  constructor(
    private readonly link: Link,
    private readonly intake: Intake<Received>,
    private readonly onMessage: (message: Received) => void,
  ) {
    this.allowance = 2 * intake.framesPerSecond;
    link.listen(
      (data) => this.receive(data),
      () => this.close(),
    );
  }

  send(message: Sent): void {
    if (this.state.peek() === 'closed') return;
    const text = asText(message);
    for (let at = 0; at < text.length; at += LONGEST_PART) {
      const part = (at + LONGEST_PART < text.length ? '+' : '.') + text.slice(at, at + LONGEST_PART);
      this.unanswered.push({ number: ++this.sent, part });
      this.transmit(this.sent, part);
    }
    if (this.unanswered.length > MOST_UNANSWERED) this.close();
  }

  close(): void {
    if (this.state.peek() === 'closed') return;
    clearInterval(this.heart);
    this.unanswered = [];
    this.state.value = 'closed';
    this.link.close();
  }

  private transmit(number: number, part: string): void {
    this.link.send(`${number} ${this.received} ${part}`);
  }

  private beat(): void {
    const { framesPerSecond } = this.intake;
    this.allowance = Math.min(2 * framesPerSecond, this.allowance + framesPerSecond);
    const isSilent = ++this.quietBeats > SILENT_AFTER;
    // Whatever is sent to a phone that sleeps may reach it all at once.
    if (!isSilent || this.quietBeats % SILENT_AFTER === 0) this.transmit(0, '.');
    if (isSilent) this.state.value = 'silent';
    else if (this.unanswered.length > 0 && ++this.stalledBeats > RESEND_AFTER) {
      this.stalledBeats = 0;
      for (const { number, part } of this.unanswered.slice(0, WINDOW)) this.transmit(number, part);
    }
  }

  private receive(data: unknown): void {
    if (this.state.peek() === 'closed' || this.allowance <= 0) return;
    this.allowance--;
    const head = typeof data === 'string' && data.length <= LONGEST_FRAME && HEAD.exec(data);
    if (!head) return;
    const [number, answered] = [Number(head[1]), Number(head[2])];
    const isBack = this.state.peek() === 'silent';
    this.quietBeats = 0;
    if (answered >= this.unanswered[0]?.number) {
      this.unanswered = this.unanswered.filter((frame) => frame.number > answered);
      this.stalledBeats = 0;
    }
    this.state.value = 'heard';
    if (isBack) this.transmit(0, '.');
    if (number > this.received && number <= this.received + WINDOW) this.early.set(number, data.slice(head[0].length));
    for (let part; this.state.peek() !== 'closed' && (part = this.early.get(this.received + 1));) {
      this.early.delete(++this.received);
      this.take(part.slice(1), part[0] === '.');
    }
  }

  private take(part: string, isLast: boolean): void {
    const { arriving, intake } = this;
    const text =
      arriving !== undefined && arriving.length + part.length <= intake.longest ? arriving + part : undefined;
    this.arriving = isLast ? '' : text;
    if (!isLast || text === undefined) return;
    const checked = v.safeParse(intake.schema, parsed(text), { abortEarly: true });
    if (!checked.success) return;
    this.allowance -= intake.surcharge?.(checked.output) ?? 0;
    this.onMessage(checked.output);
  }
}
