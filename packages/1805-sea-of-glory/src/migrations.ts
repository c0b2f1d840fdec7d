// What changed in this game's stored states from one format to the next.
import type { Migration, Stored } from '@age-of-sail/core/authoring';
import type { State } from './rules/index.js';

/** The admiral who falls ill and recovers, in the pack of format 1 (8.1). */
const SICK = 'cornwallis';

/** Each position of a patrol zone now searches by itself (14.0). One that is empty is passed over. */
const eachPosition = (place: Stored): Stored[] =>
  place.kind === 'zone' ? ['inshore', 'loose'].map((station) => ({ ...place, station })) : [place];

/** A block's raid and its invasion are now counted apart (22.0). Format 1 did not say which it had made. */
const eachAttempt = (tried: string): string[] =>
  tried.startsWith('block ') ? ['raid', 'invade'].map((type) => tried.replace('block', type)) : [tried];

/** The admirals who have arrived or been called up, and are nowhere to be found. Format 1 did not list them. */
function admiralsGone(state: Stored): string[] {
  const { scenario, flag, blocks, harbours, agenda, turn } = state as unknown as State;
  const isEarly = agenda.some(({ kind }) => ['turn', 'reinforcements'].includes(kind));
  if (agenda.some(({ kind }) => kind === 'setUp')) return [];
  const arrived = scenario.forces.filter((it) => (it.turn ?? 0) < scenario.firstTurn + turn - Number(isEarly));
  const present = [...blocks.british, ...blocks.allied, ...Object.values(harbours)].flatMap((it) => it.admirals);
  return [...new Set([...arrived.flatMap((it) => it.admirals), ...scenario.reserve])]
    .filter((id) => !present.includes(id) && !flag.reserve.includes(id) && !(flag.recovery && id === SICK))
    .sort();
}

/** From format 1 to format 2. */
export const toFormat2: Migration = {
  frames: {
    sweep: (frame) => ({ ...frame, places: (frame.places as Stored[]).flatMap(eachPosition) }),
    raids: (frame) => ({ ...frame, tried: (frame.tried as string[]).flatMap(eachAttempt) }),
  },
  addedFields: {
    shipsSent: ['from'],
    fired: ['attack'],
    raidRolled: ['attack'],
    invasionRolled: ['attack'],
    crossingRolled: ['attack'],
  },
  state(state) {
    // Neither a directive passed over (21.4.2) nor a battle fought (14.0) bars anything now.
    const { passedOver: _passedOver, ...directives } = state.directives as Stored;
    const { fought: _fought, ...activation } = (state.activation ?? {}) as Stored;
    const flag = { ...(state.flag as Stored), gone: admiralsGone(state) };
    return { ...state, flag, directives, raiders: [], activation: state.activation && { ...activation, searched: [] } };
  },
};
