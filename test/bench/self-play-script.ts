import { bundledScript } from './bundled-script';

export const SELF_PLAY_SCRIPT = await bundledScript('test/bench/self-play.ts', 'selfPlay');
