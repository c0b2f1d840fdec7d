import type { Catalogue } from '@age-of-sail/core';

/** The Japanese for the return to port and repairs. */
export const port: Catalogue = {
  // Return to port
  'prompt.return': '{hasShip, select, true {{ship}} other {{squadron}}}が帰還する港湾を選んでください。',
  'action.returnSquadron': '{squadron}を{port}へ帰還させる。',
  'action.returnShip': '{ship}を{port}へ移す。',
  'event.shipReturned': '{hasShip, select, true {{ship}} other {{nation}の艦1隻}}が{port}へ移った。',

  // Repair
  'prompt.repair': '艦を修理するか、この年を終えてください。',
  'action.repair': '{ship}の損傷を{points}ポイント修理する。',
  'event.repaired': '{port}で{ship}の損傷を{points}ポイント修理した。',
  'refusal.NO_DOCKYARD': '{ship}は友軍港湾にいません。',
  'refusal.NOT_THAT_DAMAGED': '{ship}の損傷はそれより少ないです。',
  'refusal.DOCKYARD_SPENT': '{ship}のいる港湾には、修理能力がそれだけ残っていません。',

  // Delayed repair
  'option.delayedRepair': '修理の遅延',
  'refusal.REPAIR_DELAYED': '{ship}は1年を通してその港湾にいたわけではありません。',
};
