// What the sequence of play has left to do at each moment, and the actions that lead into a procedure.

import type { Engine } from '@age-of-sail/core';
import { must, ofType, type Report } from '@age-of-sail/core/authoring';
import { towardsReferee } from '@age-of-sail/core/testing';
import type { SeaOfGlory } from '../game.js';
import { blocksAt, isFleet, moverOf } from '../model/blocks.js';
import { inPort } from '../model/places.js';
import { enemyOf } from '../model/terms.js';
import type { Frame, State } from '../rules/builders.js';
import type { Action } from '../rules/index.js';
import { isAccomplished } from '../rules/objectives/directives.js';
import { weatherHits } from '../rules/weather/weather-damage.js';
import { subjectOf } from './activation.js';
import { battleSteps } from './battle.js';
import { blowIn } from './markers.js';
import type { Layout, Moment } from './schema.js';
import { momentOf, ownerOf, refuse, type Setting } from './setting.js';
import { isFrom, MOMENTS } from './timings.js';

const DRAW: Frame = { kind: 'drawChit' };

function administrationSteps({ layout, at, side, date }: Setting, state: State): readonly Frame[] {
  if (at === 'newTurn') return [{ kind: 'turn' }];
  const { provisionsDrawn = [true, false] } = layout;
  const maySortie = provisionsDrawn.filter(Boolean).length;
  const until = (last: Moment, ...frames: Frame[]): Frame[] => (isFrom(last, at) ? frames : []);
  const landing: Frame[] = [{ kind: 'landings', side }, { kind: 'searches' }, { kind: 'standDown' }];
  if (side === state.initiative) landing.push({ kind: 'arrivals', side: enemyOf(side) });
  const returning = state.frigatesAway.filter(({ returns }) => returns === date);
  return [
    ...until('outfit', { kind: 'outfit' }),
    ...until('frigateReturn', ...returning.map(({ id }) => ({ kind: 'frigateReturn', block: id }) as const)),
    ...until('reinforcements', { kind: 'reinforcements' }),
    ...until('crossings', { kind: 'crossings' }),
    ...(at === 'landing' ? landing : []),
    ...until('fever', { kind: 'housekeeping' }),
    ...(at === 'provisions'
      ? [{ kind: 'provisions', maySortie, mayNot: provisionsDrawn.length - maySortie } as const]
      : []),
    { kind: 'conseil' },
    DRAW,
  ];
}

/** What is left of the move of the moment's block. */
function moveSteps(setting: Setting, state: State): readonly Frame[] {
  const { at, side } = setting;
  const subject = subjectOf(setting, state);
  const onward: Frame[] = moverOf(state) ? [{ kind: 'move' }] : [];
  if (!subject) return onward;
  const { id: block, place } = subject;
  const isCrossing = place.kind === 'track';
  const fog: Frame[] = side === 'allied' ? [{ kind: 'fog', most: isCrossing ? 1 : 2, block }] : [];
  if (at === 'landfall') return [{ kind: 'heading', side, block }, ...fog];
  if (at === 'naming') return [{ kind: 'naming', block }];
  return at === 'fog' ? [...fog, ...onward] : onward;
}

function activationSteps(setting: Setting, state: State, captured: readonly string[]): readonly Frame[] {
  const { at, side } = setting;
  const { during } = MOMENTS[at];
  const { id: chit, kind } = must(setting.chit);
  const after: Frame[] =
    kind === 'wind' && side === state.initiative ? [{ kind: 'activation', side: enemyOf(side), chit }, DRAW] : [DRAW];
  if (!during) return [{ kind: 'activation', side, chit }, ...after];
  return [
    ...(during === 'battle' ? battleSteps(setting, state, captured) : []),
    ...(during === 'moves' || moverOf(state) ? [...moveSteps(setting, state), { kind: 'impulse' } as const] : []),
    ...(at === 'rendezvous' ? [] : [{ kind: 'searches' } as const]),
    { kind: 'rendezvous' },
    { kind: 'standDown' },
    ...after,
  ];
}

/** What the blocks in a fallen port have left to do (22.3.1). */
function flightSteps({ at, side, port }: Setting, state: State): readonly Frame[] {
  const blocks = blocksAt(state, side, inPort(must(port))).filter(isFleet);
  const [first, ...others] = blocks;
  if (!first) refuse('ships', `must have a ship in the fallen port at ${at}`);
  const unescorted = others.filter(({ ships }) => ships.length === 0);
  const from = first.id;
  return [
    ...(at === 'escort'
      ? unescorted.map(
          ({ id }, index) => ({ kind: 'escort', side, block: id, from, keeps: unescorted.length - index }) as const,
        )
      : []),
    ...(at === 'forcedSortie' ? [] : [{ kind: 'escort', side, block: null, from, keeps: 1 } as const]),
    ...blocks.map(({ id }) => ({ kind: 'forcedSortie', side, block: id }) as const),
  ];
}

/** What is left of the first initiative chit (6.5). */
function initiativeSteps(setting: Setting, state: State): readonly Frame[] {
  const { layout, pack, scenario, at } = setting;
  const end: Frame[] = [{ kind: 'passInitiative' }, DRAW];
  if (at === 'spies') return [{ kind: 'spies', side: setting.side }, ...end];
  if (at === 'frigateLoss') return [{ kind: 'frigateLoss', zone: null, delay: pack.events.privateersDelay }, ...end];
  if (scenario.rules.randomEvents) end.unshift({ kind: 'randomEvent' });
  if (at === 'randomEvent') return end;
  const isFlight = MOMENTS[at].during === 'flight';
  const side = isFlight ? enemyOf(setting.side) : at === 'raids' ? setting.side : 'allied';
  const tried = (layout.blocks ?? []).flatMap(({ id, tried = [] }) =>
    ownerOf(pack, id) === side ? tried.map((type) => `${type} ${id}`) : [],
  );
  const { held } = state.directives;
  const first: Frame[] = isFlight ? [...flightSteps(setting, state)] : [];
  if (at === 'levy') first.push({ kind: 'levy', count: layout.levy ?? 2 });
  if (at === 'directive' && scenario.rules.directives)
    first.push({ kind: 'directive', claimable: held !== null && isAccomplished({ state, pack }, held) });
  const second: Frame[] = side === state.initiative ? [{ kind: 'raids', side: enemyOf(side), tried: [] }] : [];
  return [...first, { kind: 'raids', side, tried }, ...second, ...end];
}

function stepsAt(setting: Setting, state: State, captured: readonly string[]): readonly Frame[] {
  const { layout, pack, at } = setting;
  switch (MOMENTS[at].phase) {
    case 'administration':
      return administrationSteps(setting, state);
    case 'activation':
      return activationSteps(setting, state, captured);
    case 'initiative':
      return initiativeSteps(setting, state);
    case 'weather': {
      if (at === 'frigateLoss' && !layout.weather?.length) return initiativeSteps(setting, state);
      const blow = blowIn(setting);
      return [
        ...(at === 'weatherDamage' ? [weatherHits({ state, pack }, blow)] : []),
        { kind: 'afterWeather', ...blow },
        DRAW,
      ];
    }
    case 'turnEnd':
      return [{ kind: 'turnEnd' }];
    default:
      return [DRAW];
  }
}

/** The agenda at the layout's moment, on which the last frame is next. */
export const agendaOf = (setting: Setting, state: State, captured: readonly string[]): readonly Frame[] =>
  stepsAt(setting, state, captured).toReversed();

type PublicState = SeaOfGlory['State'];

/** The choice in an activation that opens the moment's procedure, if it is inside one. */
function openingOf(layout: Layout, at: Moment, state: PublicState, legal: readonly Action[]): Action | undefined {
  const player = state.activation?.side;
  if (!player) return undefined;
  const { block = null, ships = [], blocks = [] } = layout;
  const port = layout.port ?? [...blocks.filter(({ id }) => id === block), ...ships].find((it) => it.port)?.port;
  if (at === 'muster' && port) return { type: 'sortie', player, port, block };
  if (at === 'transfer' && port) return { type: 'transfer', player, port };
  if (at === 'sendHome') return ofType(legal, 'sendHome').find((it) => (block ?? it.block) === it.block);
  const fleet = at === 'split' ? subjectOf({ layout, at, side: player }, state) : undefined;
  return fleet && { type: 'split', player, block: fleet.id };
}

/** The next action on the way to the layout's moment, or null once it has come. */
export function leadIn(layout: Layout, state: PublicState, engine: Engine<SeaOfGlory>, report: Report): Action | null {
  const at = momentOf(layout, engine.pack);
  const { needs, after = [] } = MOMENTS[at];
  if (!needs) return null;
  // Once another chit or turn has come, the moment has passed, even if its question is asked again.
  const hasPassed = state.events.some(({ type }) => type === 'chitDrawn' || type === 'turnBegan');
  const pending = hasPassed ? [] : engine.pendingDecisions(state);
  const asked = pending.find(({ kind }) => kind === at);
  const [first] = pending;
  const legal = first ? engine.legalActions(state, (asked ?? first).player) : [];
  if (asked && legal.length > 0) return null;
  // At the set-up, manual dice deal the objectives before anyone is asked.
  if (first?.player === 'chance' && MOMENTS[at].phase === 'setUp') return must(legal[0]);
  const idle =
    first && after.includes(first.kind)
      ? (ofType(legal, 'searchNext')[0] ?? ofType(legal, 'done')[0] ?? legal[0])
      : undefined;
  const next = idle ?? towardsReferee(engine, state, at) ?? (first && openingOf(layout, at, state, legal));
  if (!next) report(['at'], `is ${at}, which needs ${needs}`);
  return next ?? null;
}
