import type { Catalogue } from '@age-of-sail/core';

/** The Japanese for setting up, and the sequence of play. */
export const turn: Catalogue = {
  'prompt.setup': '装帆状態と、各区画の弾種を選んでください。',
  'event.turnBegan': '第{turn}ターン開始。',
  'event.impulseBegan': '第{impulse}イムパルス開始。',
  'event.maneuverShown': '{ship}が機動を完了した：{maneuver}。',
};
