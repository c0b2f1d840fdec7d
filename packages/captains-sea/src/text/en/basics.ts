import type { Catalogue } from '@age-of-sail/core';

/** The English for ships, dice and smoke. */
export const basics: Catalogue = {
  'action.done':
    '{question, select, assignCrew {Finish assigning crew} fire {Hold any further fire} support {Spend no more support} applyCard {Apply no more effects} other {Done}}.',
  'action.pass':
    '{question, select, openBid {Pass, and take the other side} cards {Play no more cards} rally {Play no card} reprieve {Play no card} freeTurn {Hold her course} grapple {Do not grapple} board {Do not board} pressAttack {Break off the melee} bonusMove {Make no bonus move} changeSail {Keep her present sail} disengage {Stay grappled} other {Pass}}.',
  'refusal.ALREADY_CHOSEN':
    '{what, select, task {That task has as many points already, and can only be raised} load {That section has its load marker already} sail {She carries that sail now: pass to keep it} other {You have made that choice already}}.',
  'meaning.ALREADY_CHOSEN': 'That choice has been made, and cannot be taken back.',
  'refusal.UNKNOWN_SHIP': '{ship} is not a ship in action.',
  'refusal.NOT_YOUR_SHIP': '{ship} is not yours to command.',
  'refusal.WRONG_SHIP': 'The question is {hasAsked, select, true {about {asked}, not} other {not about}} {ship}.',
  'meaning.WRONG_SHIP': 'The present question is not about that ship.',
  'modifier.crackCrew': 'crack crew',
  'modifier.greenCrew': 'green crew',
  'modifier.handyCrew': 'handy crew',
  'modifier.unfitCrew': 'unfit crew',
  'event.rolled':
    "{ship}'s {purpose}: {hasOnly, select, true {{only}{hasNeeds, select, true { ({successes, plural, =0 {failure} other {success}})} other {}}} other {{facesList}{sharedCount, plural, =0 {} other { ({sharedList} on each)}}{raised, plural, =0 {} other { (+1 discard on the first #)}}{lowered, plural, =0 {} other { (-1 discard on {raised, plural, =0 {the first} other {the next}} {lowered})}}, with {successes} of {rollsCount} making {needs} or more}}.",
  'event.smokeThinned': 'The smoke {cleared, select, true {clears} other {thins and drifts downwind}}.',
};
