import { expose } from 'comlink';
import { thinker } from './thinker';

expose(thinker);
