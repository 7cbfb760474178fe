import { signal } from '@preact/signals';

export interface Look {
  /** Whether the cards A to F also show 10 to 15. */
  readonly decimals: boolean;
  /** Whether a kind of bridge is to use bridge's shapes and names. */
  readonly bridge: boolean;
  readonly leftHanded: boolean;
  /** Reduced motion. */
  readonly calm: boolean;
  /** Whether the cast speaks up. */
  readonly reactions: boolean;
}

/** The player's settings, as far as they concern cards and the table. */
export const look = signal<Look>({ decimals: false, bridge: false, leftHanded: false, calm: false, reactions: true });
