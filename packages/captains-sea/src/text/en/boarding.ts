import type { Catalogue } from '@age-of-sail/core';

/** The English for grappling and melee. */
export const boarding: Catalogue = {
  'prompt.grapple': 'Will {ship} try to grapple {enemiesCount, plural, one {} other {one of }}{enemies}?',
  'action.grapple': '{ship}: try to grapple{hasEnemy, select, true { {enemy}} other {}}.',
  'event.grappled': '{ship} grapples {enemy}.',
  'roll.grapple': "{ship}'s grappling",
  'modifier.enemyMorale': 'enemy morale',
  'modifier.meleeCrew': 'melee crew',
  'modifier.enemyMeleeCrew': 'enemy melee crew',
  'modifier.differenceOfHeading': 'difference of heading',
  'modifier.frenchShip': 'French ship',
  'prompt.disengage': 'Will {ship} try to disengage?',
  'action.disengage': '{ship}: try to disengage.',
  'event.disengaged': '{ship} cuts the grapples.',
  'roll.disengage': "{ship}'s disengagement",
  'modifier.enemyCrewQuality': 'enemy crew quality',
  'prompt.board': 'Will {ship} board?',
  'prompt.pressAttack': 'Fight another round of melee?',
  'action.board': '{ship}: {again, select, true {fight another round} other {board the enemy}}.',
  'event.boarded': "{ship}'s boarders attack {enemy}.",
  'event.meleeEnded':
    "{ship}'s boarders {why, select, repulsed {are repulsed} brokeOff {break off} other {can make no headway}}.",
  'prompt.splitCrew': 'How many melee points {role, select, attacker {board} other {defend}}? The rest support them.',
  'prompt.support': 'Spend support points on your dice.',
  'action.splitCrew':
    '{ship}: fight with {fighting, plural, one {# point} other {# points}}, and support with the rest.',
  'action.support': '{ship}: add 1 to melee die {nth}.',
  'event.crewSplit': '{ship} fights with {fighting} and supports with {support}.',
  'event.supported': "{ship}'s support raises die {nth} to {result}.",
  'event.meleeFought': 'In the melee {ship} scores {hits} and {enemy} {enemyHits}.',
  'refusal.BAD_SPLIT': 'No more than {most} melee points can fight.',
  'meaning.BAD_SPLIT': 'The ship has not so many melee points.',
  'refusal.NO_SUCH_DIE': 'Name one of your dice that has not hit yet, counting from 0.',
  'roll.melee': "{ship}'s melee",
  'modifier.frenchBoarders': 'French boarders',
};
