export { takeTurn } from './betting';
