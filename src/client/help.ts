import { computed, effect, type ReadonlySignal, signal } from '@preact/signals';
import type { Advice, Verdict } from '../engine/brain';
import { isPatience } from '../engine/spec';
import { Refused, type Rewound } from '../host/protocol';
import type { Sitting } from './join';

/** Asks the host's coach, and puts its answers into remarks. */
export class Help {
  /** The light, while it is switched on. It is `pondering` once a quick search has failed to tell. */
  readonly verdict = signal<Verdict | 'thinking' | 'pondering' | undefined>(undefined);
  private readonly searches = signal(0);
  readonly isThinking = computed(() => this.searches.value > 0);

  constructor(private readonly sitting: Sitting) {}

  /**
   * Keeps the light up to date while the page is visible, asking for each verdict `later` than the frame that shows the
   * move. Returns a function that stops it.
   */
  start(isLightOn: ReadonlySignal<boolean>, later: (work: () => void) => void): () => void {
    const { client, ask } = this.sitting;
    return effect(() => {
      const isOn = isPatience(client.spec) && isLightOn.value && client.shown.value.turn.of !== 'nobody';
      let isCurrent = isOn;
      this.verdict.value = isOn ? 'thinking' : undefined;
      const look = async (): Promise<void> => {
        let verdict = await ask('verdict');
        if (isCurrent && verdict === 'unknown') {
          this.verdict.value = 'pondering';
          verdict = await ask('ponder');
        }
        if (isCurrent) this.verdict.value = verdict;
      };
      if (isOn && client.isVisible.value) later(() => isCurrent && look().catch(() => undefined));
      return () => {
        isCurrent = false;
        if (this.verdict.peek() === 'pondering') void ask('stopPondering');
      };
    });
  }

  hint(): Promise<void> {
    return this.consult(this.sitting.ask('hint').then((advice) => this.give(advice)));
  }

  peek(): Promise<void> {
    return this.consult(this.sitting.ask('peek').then((advice) => this.give(advice)));
  }

  rewind(): Promise<void> {
    return this.consult(this.sitting.ask('rewind').then((rewound) => this.blame(rewound)));
  }

  /** Has a solution played out, until it is stopped or the player moves. */
  demonstrate(): Promise<void> {
    const { client, ask } = this.sitting;
    const tell = (verdict: Verdict): void => {
      if (verdict === 'impossible') client.say('There is no way to win from here.', 'warning');
      if (verdict === 'unknown') client.say('No way to win was found, though there may be one.');
    };
    return this.consult(ask('demonstrate').then(tell));
  }

  stop(): void {
    void this.sitting.ask('recite', []);
  }

  private give({ move, why, times = 1 }: Advice): void {
    const { client } = this.sitting;
    if (move === undefined) return client.say(why);
    const opening = client.rules.suggestion?.(move, client.names);
    client.say(opening ? `${opening} ${why}` : why, 'hint', Array<string>(times).fill(move).join(' '));
  }

  private blame(rewound: Rewound): void {
    const { client } = this.sitting;
    const isProved = rewound.next === 'impossible';
    if (rewound.to === 'earlier') {
      const [what] = client.tell(rewound.after);
      const blame = isProved ? 'This move lost it' : 'No win is known after this move';
      client.say(`You can win from here. ${blame}: ${what}`, 'warning', rewound.move);
    } else if (rewound.to === 'here') client.say('You can still win from here.', 'hint');
    else client.say(isProved ? 'This deal could never be won.' : 'No way to win is known.');
  }

  private async consult(search: Promise<void>): Promise<void> {
    this.searches.value++;
    try {
      await search;
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      if (error.message) this.sitting.client.say(error.message, 'warning');
    } finally {
      this.searches.value--;
    }
  }
}
