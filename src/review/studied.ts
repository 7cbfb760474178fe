import { hostOf } from '../device/hosting';
import { heldHost } from '../device/stored-line';
import { isPatience } from '../engine/spec';
import { specOf } from '../games/catalog';
import type { Line } from '../host/line';
import { finishedHands } from './hands';

/** A patience that is stuck can still be taken back. Once it has been studied, any further move is assisted. */
export function noteStudied(line: Line): void {
  const { id, game, screen } = line.record;
  if (!isPatience(specOf(game)) || screen.studied || finishedHands(line).length === 0) return;
  const host = heldHost(id) ?? hostOf(line);
  if (!host.now.isClosed) host.amend({ screen: { ...screen, studied: true } });
}
