import { type Migration, must, type Stored } from '@age-of-sail/core/authoring';
import { builtInScenarios } from './pack/scenarios/index.js';
import { at, line } from './pack/scenarios/notation.js';
import type { Scenario } from './pack/scenarios/schema.js';

/** The readings that were off unless they were switched on. */
const READINGS = ['excessAsSecondRoll', 'sinkingShiftsRate', 'strikeUsesCommanderAboard'];

/** A shuffle that was waiting for the deal is now made as the turn begins (4.8.2 i). */
function shuffled(state: Stored): Stored {
  if (!(state.agenda as Stored[]).some(({ kind }) => kind === 'discards')) return state;
  const sides = state.sides as Stored[];
  return {
    ...state,
    sides: sides.map((side) => (side.shuffleDue ? { ...side, played: [], shuffleDue: false } : side)),
    hands: (state.hands as Stored[]).map((hand, index) =>
      sides[index]?.shuffleDue ? { ...hand, discarded: [] } : hand,
    ),
  };
}

function activationFrom({ deeds, ...rest }: Stored): Stored {
  return { ...rest, doneSoFar: deeds, calledOff: [] };
}

/** Trafalgar as format 1 had it: Nelson further off, Collingwood's ships in one column, and Villeneuve a grade better. */
function formerTrafalgar(): Scenario {
  const scenario = must(builtInScenarios.find(({ id }) => id === 'trafalgar'));
  const [british, allied] = scenario.sides;
  const [weather, ...lee] = british.lines ?? [];
  const africa = lee.splice(-1);
  const column = lee.flatMap(({ ships }) => ships);
  const lines = [{ ...must(weather), head: at(6, 2) }, line(at(2, -20), 5, column), ...africa];
  const commanders = allied.commanders?.map((it, index) => (index === 0 ? { ...it, grade: 'ordinary' } : it));
  return {
    ...scenario,
    sides: [
      { ...british, lines },
      { ...allied, commanders },
    ],
  };
}

/** Format 2: a prize is no longer struck, a ship remembers being retaken, and an activation its called-off shots. */
export const toFormat2: Migration = {
  addedFields: { moved: ['from'] },
  state: (state) => ({
    ...shuffled(state),
    ships: (state.ships as Stored[]).map((ship) => ({
      ...ship,
      struck: ship.captured ? false : ship.struck,
      retaken: false,
    })),
    activation: state.activation && activationFrom(state.activation as Stored),
  }),
  setup(setup) {
    const chosen = (setup.options ?? {}) as Stored;
    // A scenario of one's own may have switched a reading on; `false` would then be refused.
    const imposed = (setup.scenario as { options?: readonly string[] } | null)?.options ?? [];
    const off = READINGS.filter((id) => !chosen[id] && !imposed.includes(id));
    const scenario = setup.scenario === 'trafalgar' ? formerTrafalgar() : setup.scenario;
    return { ...setup, scenario, options: { ...chosen, ...Object.fromEntries(off.map((id) => [id, false])) } };
  },
};
