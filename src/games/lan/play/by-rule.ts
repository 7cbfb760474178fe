import { declarerLeads } from './declarer-lead';
import { defenderLeads } from './defender-lead';
import { follow } from './follow';
import { ruffOrDiscard } from './ruff';
import { type Play, type Scene, standing } from './scene';

/** The plays that the rules of thumb suggest, the best first. There is always one. */
export function playsByRule(scene: Scene): Play[] {
  if (scene.trick.cards.length === 0) return scene.declaring ? declarerLeads(scene) : defenderLeads(scene);
  return scene.holding(scene.seat, standing(scene).led).length > 0 ? [follow(scene)] : ruffOrDiscard(scene);
}
