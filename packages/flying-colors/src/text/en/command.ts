import type { Catalogue } from '@age-of-sail/core';

/** The English for command and initiative. */
export const command: Catalogue = {
  // Out of command
  'refusal.FAILED_COMMAND_CHECK': '{ship} is out of command, and may not fire.',
  'roll.command': "{ship}'s command check",

  // Reach
  'refusal.CANNOT_JOIN': '{ship} is out of range of that command, on another heading, or already in a command.',

  // Declaring
  'prompt.formCommand': 'Declare a command, or finish.',
  'prompt.addToCommand': 'Add ships to the command led from {ship}.',
  'action.formCommand': 'Form a {kind} led from {ship}.',
  'action.addToCommand': 'Add {ship} to the command.',
  'action.addAllToCommand': 'Add every ship that can join the command.',
  'event.commandFormed': '{command} leads a {kind} of {shipsCount, plural, one {# ship} other {# ships}}.',
  'refusal.NO_COMMANDER': '{ship} has no commander who is free to lead a command.',

  // Strays
  'prompt.joinCommand': 'Which command does {ship} join?',
  'action.joinCommand': 'Put {ship} in the command led from {command}.',
  'event.joinedCommand': '{ship} joins the command led from {command}.',

  // Initiative
  'event.initiativeTaken': 'The {side} have the initiative.',
  'roll.initiative': 'the {side} initiative roll',

  // Activating
  'prompt.activate': 'Activate a command or a lone ship.',
  'prompt.nextShip': 'Activate a ship of the command.',
  'action.activateCommand': 'Activate the command led from {command}.',
  'action.activateShip': 'Activate {ship}.',
  'event.passed': 'The {side} pass.',
  'event.commandActivated': 'The {side} activate the command led from {command}.',
  'refusal.ALREADY_ACTIVATED': '{ship} has already been activated this turn.',
  'refusal.WRONG_COMMAND': '{ship} cannot be activated that way: a ship in command acts with her own command.',
  'refusal.CANNOT_PASS': 'You may pass only with the initiative at the start, or after a lone out-of-command ship.',
  'refusal.COMMAND_UNFINISHED': 'Every ship of the command must be activated.',
};
