// From a layout to the state between two steps.

import { checkSense, must, quoted, type Report } from '@age-of-sail/core/authoring';
import { type Arranging, isRefereeMoment } from '@age-of-sail/core/testing';
import type { SeaOfGlory } from '../game.js';
import type { Intelligence } from '../model/pieces.js';
import type { Side } from '../model/terms.js';
import type { State } from '../rules/builders.js';
import { checkBlock } from '../rules/validate.js';
import { withActivation } from './activation.js';
import { withBattle } from './battle.js';
import { forcesOf, withoutPlaced } from './forces.js';
import { markersOf } from './markers.js';
import { agendaOf } from './moments.js';
import type { Layout } from './schema.js';
import { momentOf, type Setting, settingOf } from './setting.js';
import { MOMENTS } from './timings.js';
import { checkLayout } from './validate.js';

function intelligenceOf({ intelligence }: Layout, side: Side): Intelligence {
  const { masts = [], sightings = [], spied = null } = intelligence?.[side] ?? {};
  return { masts, sightings, spied };
}

/** Reports what is impossible in each block, at its place in the layout. */
function checkBlocks({ layout, pack, at }: Setting, state: State, report: Report): void {
  for (const block of [...state.blocks.british, ...state.blocks.allied]) {
    const index = layout.blocks?.findIndex(({ id }) => id === block.id) ?? -1;
    const here: Report = ([field], message) => {
      const path = index < 0 ? ['blocks'] : field === 'bound' ? ['blocks', index, field] : ['blocks', index];
      report(path, `${field === 'bound' ? '' : `${quoted(block.id)}: its ${String(field)} `}${message}`);
    };
    checkBlock({ state, pack }, block.side, block, here);
    const { moved, pointsSpent, searched, divided } = layout.blocks?.[index] ?? {};
    if ((moved || pointsSpent || searched || divided) && state.activation?.side !== block.side)
      report(['blocks', index], `cannot have moved, searched or divided, since its side is not active at ${at}`);
  }
}

/** The pieces, the markers and the agenda of a layout. */
export function arrange(layout: Layout, { pack, report, start }: Arranging<SeaOfGlory>): State {
  const needed = isRefereeMoment(layout.at) ? { battlesElsewhere: true } : {};
  const empty = start(layout.scenario ?? must(pack.scenarios[0]).id, needed) as State;
  // Each stage builds on the last, so the faults of one end the work.
  checkSense('layout', (found) => checkLayout(layout, pack, empty.scenario, found));
  if (MOMENTS[momentOf(layout, pack)].phase === 'setUp') return empty;
  const setting = settingOf(layout, pack, empty.scenario);
  const { at, date } = setting;
  const forces = checkSense('layout', (found) => forcesOf(setting, found));
  let state: State = {
    ...empty,
    ...markersOf(setting, forces, empty),
    turn: date - empty.scenario.firstTurn + 1,
    scenario: withoutPlaced(setting, forces, report),
    blocks: forces.blocks,
    harbours: forces.harbours,
    losses: forces.losses,
    intelligence: { british: intelligenceOf(layout, 'british'), allied: intelligenceOf(layout, 'allied') },
  };
  const { phase, during } = MOMENTS[at];
  if ((phase === 'activation' && during) || at === 'landing') state = withActivation(setting, state);
  if (during === 'battle') state = withBattle(setting, state);
  state = { ...state, agenda: agendaOf(setting, state, forces.captured) };
  checkBlocks(setting, state, report);
  return state;
}
