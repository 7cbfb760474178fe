import { signal } from '@preact/signals';

/** News for the player that concerns no position, such as a link copied. It shows below any page. */
export const notice = signal<{ readonly text: string; readonly stays?: boolean } | undefined>(undefined);

export function tell(text: string, stays = false): void {
  notice.value = { text, stays };
}
