// The layout of a position as it lies on the table, so that a test can play a little and then state a change.

import type { Engine, OptionalRule } from '@age-of-sail/core';
import { must, sameJson } from '@age-of-sail/core/authoring';
import type { FlyingColors } from '../game.js';
import { BROADSIDES, type Broadside } from '../model/compass.js';
import type { Ship } from '../model/pieces.js';
import { enemyOf, sideAt, sideOf } from '../model/sides.js';
import type { Pack } from '../pack/schema.js';
import type { State } from '../rules/index.js';
import { attackerOf } from '../rules/setup/duels.js';
import type { Layout, ShipLayout, SideLayout } from './schema.js';

type Seen = Omit<Layout, 'at'>;

const listed = (marks: Ship['fired']): Broadside[] => BROADSIDES.filter((broadside) => marks[broadside]);

function readShip(ship: Ship): ShipLayout {
  const { id, name, nation, side, heading, status, hullHits, riggingHits, marineHits, anchor, towedBy, command } = ship;
  const { kind, swivels, ...counter } = ship.counter;
  const { rate, capacity } = counter.front;
  const battery = { floating: kind === 'floatingBattery', rate: must(rate), capacity, points: counter.points };
  const {
    damaged,
    fullSail,
    onFire,
    struck,
    captured,
    retaken,
    aground,
    anchorsUsed,
    halfSpeed,
    provokedBy,
    activated,
  } = ship;
  return {
    ...{ id, name, nation, side, heading, hullHits, riggingHits, marineHits, towedBy, command, activated },
    ...{ damaged, fullSail, onFire, struck, captured, retaken, aground, anchorsUsed, halfSpeed, provokedBy },
    ...(kind === 'ship' ? { counter, swivels } : { battery }),
    ...(status !== 'undeployed' && { status, at: ship.bow }),
    ...(anchor && { anchored: anchor.end, swung: anchor.swung }),
    fired: listed(ship.fired),
    opened: listed(ship.opened),
    rowed: ship.marks.includes('rowed'),
  };
}

function readSide({ sides, hands, orders }: State, index: 0 | 1, pack: Pack): SideLayout {
  const {
    id,
    name,
    seat,
    nation,
    audacity,
    batteryAudacity,
    unspent,
    shaken,
    broken,
    breakBonus,
    shuffleDue,
    boldTurns,
  } = sides[index];
  const { held: hand, discarded } = hands[index];
  const isActing = orders?.side === id && orders.card !== null && !orders.outOfCommandOption;
  const all = sides[index].played;
  const acting =
    isActing && (all.findLast((it) => sameJson(pack.deck.cards[it - 1]?.effects, orders.card)) ?? all.at(-1));
  return {
    ...{
      id,
      name,
      seat,
      nation,
      audacity,
      unspent,
      shaken,
      broken,
      breakBonus,
      shuffleDue,
      boldTurns,
      hand,
      discarded,
    },
    ...(batteryAudacity !== null && { batteryAudacity }),
    played: all.filter((card) => card !== acting),
    card: acting || sides[index].card,
  };
}

/** The pieces, the cards and the battle of a state, without its moment. */
export function readPieces(state: State, on: Engine<FlyingColors>): Seen {
  const { battle, sides, initiative, turnLimit } = state;
  const { outline, areas } = battle.chart;
  const isOn = ({ id }: OptionalRule): [string, boolean] => [id, id in state.options];
  return {
    options: Object.fromEntries(on.optionalRules.map(isOn)),
    turn: state.turn,
    ...(turnLimit !== null && { turnLimit }),
    ships: state.ships.map(readShip),
    commanders: state.commanders.map(({ values: grade, side: _side, ...commander }) => ({ ...commander, grade })),
    sides: [readSide(state, 0, on.pack), readSide(state, 1, on.pack)],
    links: state.links.flatMap((link) =>
      (['fouled', 'grappled'] as const).filter((kind) => link[kind]).map((kind) => ({ ships: link.ships, kind })),
    ),
    events: state.effects.map(({ use, side, ship }) => ({ use, side, ...(ship && { ship }) })),
    ...(initiative && { initiative }),
    ...(battle.duel && { attacker: attackerOf(state) }),
    score: Object.fromEntries(sides.map(({ id, bonusPoints }) => [id, bonusPoints])),
    windTowards: state.windTowards,
    weather: battle.weather,
    hemisphere: battle.hemisphere,
    year: battle.year,
    ...(battle.turns !== null && { turns: battle.turns }),
    ...(outline.shape === 'rectangle' && { map: { columns: outline.columns, rows: outline.rows, areas } }),
    special: { alwaysInCommand: false, ...battle.special },
  };
}

/** The moment of a state that is waiting for an order, an activation or a choice of cards. */
export function readMoment(state: State, on: Engine<FlyingColors>): Layout {
  const { player, kind } = must(on.pendingDecisions(state)[0], 'A decision');
  const { activation } = state;
  const side = sideAt(state, player).id;
  const second = state.options.initiativeCards === true && sideOf(state, enemyOf(state, side)).card === null;
  if (kind === 'sail' && activation) {
    const { ship, stage, way, failedCheck, raked } = activation;
    const progress = stage === 'ready' ? {} : stage === 'sailing' ? { pointsLeft: way.left } : { stopped: true };
    return {
      at: 'activation',
      ship,
      second,
      move: {
        ...progress,
        failedCheck,
        halved: activation.doneSoFar.includes('halved'),
        raked,
        ...(way.course && { course: way.course }),
      },
    };
  }
  if (kind === 'activate')
    return { at: kind, side, second, mayPass: on.checkAction(state, { type: 'pass', player }) === null };
  if (kind === 'discard' || kind === 'chooseCard' || kind === 'chooseOrder') return { at: kind };
  throw new Error(`The decision ${kind} is no moment that a layout is read at.`);
}
