import { signal } from '@preact/signals';
import type { JSX } from 'preact';

/** News for the player that concerns no position, such as a link copied. It shows below any page. */
export const notice = signal<{ readonly text: string; readonly stays?: boolean } | undefined>(undefined);

/** A banner that stays for as long as whoever set it wants. */
export const standingBanner = signal<JSX.Element | undefined>(undefined);

export function tell(text: string, stays = false): void {
  notice.value = { text, stays };
}
