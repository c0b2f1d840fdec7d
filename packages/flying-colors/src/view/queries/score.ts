import { pointsOf } from '../../rules/victory/points.js';
import type { Scope } from './scope.js';

/** Each side's victory points as things stand, by side id (3.9.1). */
export const victoryPoints = ({ view }: Scope): Readonly<Record<string, number>> =>
  Object.fromEntries(view.sides.map(({ id }) => [id, pointsOf(view, id)]));
