import { engine } from 'age-of-sail/flying-colors';

/** Flying Colors, in which the British may not fire at the rigging. */
export const britishAimLow = engine.withRules({
  id: 'british-aim-low',
  version: 1,
  forbid: (action) =>
    action.type === 'shoot' && action.player === 'british' && action.aim === 'rigging' && 'British gunners aim low.',
});
