import type { View } from '../rules/builders.js';

/** Only a sealed choice leads straight to something hidden: no roll depends on a card that is still in a hand. */
export const hasOpenOdds = ({ pending, player }: View): boolean =>
  !pending.some((decision) => decision.player === player && decision.secret);
