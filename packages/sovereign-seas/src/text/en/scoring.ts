import type { Catalogue } from '@age-of-sail/core';

/** The English for control, victory points and victory. */
export const scoring: Catalogue = {
  // Control
  'event.controlJudged': '{areasCount, plural, =0 {Europe controls no area.} other {Europe controls the {areas}.}}',

  // Capture
  'prompt.capture': 'Attack a port, or finish.',
  'action.attackPort': 'Attack {port} under {leader}.',
  'event.portAttacked':
    '{side} attacks {port}, which rolls {defense}. The attack rolls {attack}: {ownerId, select, destroyed {the port is taken and destroyed} other {{captured, select, true {the port passes to {owner}} other {the port holds}}}}.',
  'refusal.PORT_NOT_CAPTURABLE': '{port} is not an enemy port that can change hands.',
  'refusal.AREA_NOT_HELD': '{port} can be attacked only by a squadron of two ships and a leader at sea off it.',
  'refusal.ONE_ATTACK_PER_AREA': '{port} lies in an area from which you have attacked already this year.',
  'refusal.NOT_SENIOR': '{leader} is not a senior leader of the squadron.',
  'refusal.OTHER_PORT_FIRST': '{port} cannot fall before the port that guards it.',
  'refusal.PORT_ENGLISH_FOR_GOOD': '{port} has fallen to England for good.',
  'refusal.SIEGE_TOO_SHORT': '{port} falls only when England has held its area two years running.',
  'roll.portDefense': 'the defense of {port}',
  'roll.portAttack': 'the attack on {port}',
  'modifier.port': 'port',

  // Points
  'event.scored':
    "{side} {pointsSign, select, minus {loses} other {gains}} {pointsSize, plural, one {# point} other {# points}} for {reason, select, area {controlling the {area}} sinking {sinking {ship}} loss {the loss of {ship}} prize {the capture of {ship}} commerce {raiding commerce in the {area}} alliance {the northern alliance} bid {the opponent's bid} other {the handicap}}.",

  // Permanent sinking
  'option.permanentSinking': 'Permanent sinking',
  'event.sinkingRolled':
    '{ship} {permanent, select, true {is lost for the war} other {returns to her pool}} ({roll} to be lost).',
  'roll.wreck': 'the wreck of {ship}',

  // The northern alliance
  'option.northernAlliances': 'The northern alliances',
  'event.allianceRolled':
    'The northern powers {formed, select, true {ally against England} other {stay quiet}} ({roll} to ally).',
  'roll.northernAlliance': 'the northern alliance',

  // Victory
  'outcome.draw': 'The game is drawn: the sides are {points} {points, plural, one {point} other {points}} apart.',
  'outcome.victory':
    '{sideId, select, england {England wins} other {The European Powers win}} a {level, select, major {major} other {minor}} victory, by {points} points.',

  // Invasion
  'outcome.invasion': 'The European Powers win: they control the {area} in {year}, and England is invaded.',

  // Automatic victory
  'option.automaticVictory': 'Automatic campaign victory',
  'outcome.automaticVictory':
    '{sideId, select, england {England wins} other {The European Powers win}} an automatic victory, with {points} points.',
};
