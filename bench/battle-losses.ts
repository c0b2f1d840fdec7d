// Battles as they come about in computer play, and what each costs by the campaign's own combat.
import { type GameEvent as GloryEvent, engine as glory } from 'age-of-sail/1805-sea-of-glory';
import {
  autoplay,
  type BaseEvent,
  type BaseState,
  type BattleReport,
  type Engine,
  type OrderOfBattle,
} from 'age-of-sail/core';
import { must } from 'age-of-sail/core/authoring';
import { type GameEvent as SovereignEvent, engine as sovereign } from 'age-of-sail/sovereign-seas';

/** The ids of the ships and admirals that a battle has cost. */
export interface Losses {
  /** Sunk or captured. */
  readonly lost: readonly string[];
  /** Given more damage. Those that are also lost are not counted. */
  readonly damaged: readonly string[];
  /** Killed, wounded or captured. */
  readonly admirals: readonly string[];
}

/** A campaign, and how its own combat tells of losses. */
export interface Theatre {
  readonly engine: Engine;
  readonly scenarios: readonly string[];
  lossesIn(event: never): Partial<Losses>;
}

/** The two campaigns. */
export const THEATRES: readonly Theatre[] = [
  {
    engine: sovereign,
    scenarios: ['seven-years-war', 'maritime-war', 'napoleonic-wars'],
    lossesIn(event: SovereignEvent) {
      if (event.type === 'shipSunk') return { lost: [event.ship] };
      if (event.type === 'damageRolled') return { damaged: [event.ship] };
      return event.type === 'leaderRolled' && event.fate !== 'unhurt' ? { admirals: [event.leader] } : {};
    },
  },
  {
    engine: glory,
    scenarios: ['trafalgar', 'campaign'],
    lossesIn(event: GloryEvent) {
      if (!['18.3', '20.1', '20.4'].includes(event.rule)) return {};
      if (event.type === 'shipsLost') return { lost: event.ships };
      if (event.type === 'shipsHit') return { damaged: event.ships.map(({ id }) => id) };
      return event.type === 'admiralLost' ? { admirals: [event.admiral] } : {};
    },
  },
];

/** So that no one game, with its one balance of forces, gives too much of the sample. */
const MOST_FROM_A_GAME = 12;

const answer = (engine: Engine, state: BaseState, type: string): BaseState =>
  engine.applyAction(state, { type, player: must(engine.pendingDecisions(state)[0]).player });

/** A battle, and its losses by the campaign's own combat. */
export interface Sample {
  readonly order: OrderOfBattle;
  readonly own: Losses;
}

function* battlesIn({ engine, lossesIn }: Theatre, scenario: string, seed: string): Generator<Sample> {
  let state = engine.createGame({ scenario, seed, options: { battlesElsewhere: true } });
  const playUntil = (isThere: () => boolean, told: BaseEvent[] = []): BaseEvent[] => {
    if (isThere()) return told;
    for (const step of autoplay(engine, state, { players: 'computer', seed: `${seed}/${state.turn}` })) {
      state = step.state;
      told.push(...state.events);
      if (isThere()) break;
    }
    return told;
  };
  for (let count = 0; count < MOST_FROM_A_GAME; count++) {
    playUntil(() => engine.pendingDecisions(state)[0]?.kind === 'venue');
    if (state.outcome) return;
    const referred = answer(engine, answer(engine, state, 'fightElsewhere'), 'fightElsewhere');
    state = answer(engine, answer(engine, state, 'settleHere'), 'settleHere');
    const told = playUntil(() => state.events.some(({ type }) => type === 'battleEnded'), [...state.events]);
    // In Sovereign of the Seas the same action may go on to the year's scoring, and to ships that are lost in port.
    const end = engine === sovereign ? told.findIndex(({ type }) => type === 'battleEnded') : told.length;
    const parts = told.slice(0, end).map((event) => lossesIn(event as never));
    const all = (kind: keyof Losses): string[] => parts.flatMap((part) => part[kind] ?? []);
    yield {
      order: must(engine.viewFor(referred, null).orderOfBattle),
      own: { lost: all('lost'), damaged: all('damaged'), admirals: all('admirals') },
    };
  }
}

/** That many battles, from games of each scenario in turn. */
export function sampleBattles(theatre: Theatre, seed: string, count: number): readonly Sample[] {
  const samples: Sample[] = [];
  for (let game = 0; samples.length < count; game++) {
    samples.push(...battlesIn(theatre, must(theatre.scenarios[game % theatre.scenarios.length]), `${seed}/${game}`));
  }
  return samples.slice(0, count);
}

/** The losses in a referee's report. */
export function reportedLosses({ fleets }: OrderOfBattle, { ships, admirals }: BattleReport): Losses {
  const before = fleets.flatMap((fleet) => fleet.ships);
  return {
    lost: ships.filter(({ damage }) => damage === null).map(({ ship }) => ship),
    damaged: ships.filter(({ damage }, index) => (damage ?? 0) > must(before[index]).damage).map(({ ship }) => ship),
    admirals: admirals.filter(({ fate }) => fate !== 'unhurt').map(({ admiral }) => admiral),
  };
}

/** One battle's losses as counts, by the names of the table's rows. */
export function countsOf({ fleets }: OrderOfBattle, { lost, damaged, admirals }: Losses): Record<string, number> {
  const rows = fleets.map(({ name, ships }) => {
    const gone = ships.filter(({ id }) => lost.includes(id));
    return {
      name,
      gone: gone.length,
      hurt: ships.filter((it) => damaged.includes(it.id) && !gone.includes(it)).length,
    };
  });
  return Object.fromEntries([
    ['Ships lost', must(rows[0]).gone + must(rows[1]).gone],
    ...rows.map(({ name, gone }) => [`Ships lost, ${name}`, gone]),
    ...rows.map(({ name, hurt }) => [`Ships damaged, ${name}`, hurt]),
    ['Admirals lost or wounded', fleets.flatMap((it) => it.admirals).filter(({ id }) => admirals.includes(id)).length],
  ]);
}
