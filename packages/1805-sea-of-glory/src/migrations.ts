// What changed in this game's stored states from one format to the next.
import type { Migration, Stored } from '@age-of-sail/core/authoring';

/** Each position of a patrol zone now searches by itself (14.0). One that is empty is passed over. */
const eachPosition = (place: Stored): Stored[] =>
  place.kind === 'zone' ? ['inshore', 'loose'].map((station) => ({ ...place, station })) : [place];

/** A block's raid and its invasion are now counted apart (22.0). Format 1 did not say which it had made. */
const eachAttempt = (tried: string): string[] =>
  tried.startsWith('block ') ? ['raid', 'invade'].map((type) => tried.replace('block', type)) : [tried];

/** From format 1 to format 2. */
export const toFormat2: Migration = {
  frames: {
    sweep: (frame) => ({ ...frame, places: (frame.places as Stored[]).flatMap(eachPosition) }),
    raids: (frame) => ({ ...frame, tried: (frame.tried as string[]).flatMap(eachAttempt) }),
  },
  addedFields: { fired: ['attack'], raidRolled: ['attack'], invasionRolled: ['attack'], crossingRolled: ['attack'] },
  state(state) {
    // Neither a directive passed over (21.4.2) nor a battle fought (14.0) bars anything now.
    const { passedOver: _passedOver, ...directives } = state.directives as Stored;
    const { fought: _fought, ...activation } = (state.activation ?? {}) as Stored;
    return { ...state, directives, raiders: [], activation: state.activation && { ...activation, searched: [] } };
  },
};
