import { settings } from '../storage/settings';

const BEAT_MS = { slow: 1700, normal: 950, fast: 350 } as const;

/** The time between two bots' moves, at the player's chosen pace. */
export const beat = (): number => BEAT_MS[settings.peek().pace];

export const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));
