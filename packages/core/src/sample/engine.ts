import {
  buildEngine,
  capitalised,
  describeRoll,
  type Engine,
  idsOf,
  must,
  type Rules,
  reportRepeats,
  reportUnknownIds,
  within,
} from '../index.js';
import { frames, repairs, score } from './frames.js';
import {
  actionSchema,
  eventSchema,
  options,
  packSchema,
  type Skirmish,
  scenarioSchema,
  stateSchema,
  viewSchema,
} from './schemas.js';

/** All that is particular to Skirmish. */
export const rules: Rules<Skirmish> = {
  game: 'skirmish',
  title: 'Skirmish',
  migrations: [],
  sections: { sequenceOfPlay: '1', concession: '5' },
  schemas: {
    state: stateSchema,
    action: actionSchema,
    event: eventSchema,
    view: viewSchema,
    scenario: scenarioSchema,
    pack: packSchema,
  },
  defaultPack: {
    id: 'skirmish',
    version: 1,
    gunnery: { source: { kind: 'reconstructed', note: 'Made up.' }, die: 'd6', first: 2, rows: [0, 1, 1, 2, 3] },
    cards: ['brace', 'brace', 'carpenter', 'blank', 'blank', 'blank'],
    scenarios: [
      {
        id: 'patrol',
        title: 'Patrol',
        ships: [
          { id: 'wasp', side: 'red', hull: 4 },
          { id: 'hornet', side: 'red', hull: 4 },
          { id: 'lark', side: 'blue', hull: 4 },
          { id: 'swift', side: 'blue', hull: 4 },
        ],
      },
    ],
  },
  options,
  refusalCodes: { UNKNOWN_SHIP: 'The side has no such ship afloat.' },
  frames,
  anyTime: repairs,
  scenarios: (pack) => pack.scenarios,
  players: () => ['red', 'blue'],
  checkPack({ gunnery }, report) {
    if (gunnery.rows.every((hits) => hits === 0)) report(['gunnery', 'rows'], 'can never hit');
  },
  checkScenario: ({ ships }, _pack, report) => reportRepeats(idsOf(ships), within(report, 'ships')),
  checkState({ state: { ships, agenda, loaded } }, report) {
    const known = new Set(idsOf(ships));
    reportRepeats(idsOf(ships), within(report, 'ships'));
    reportUnknownIds({ agenda, loaded }, { ship: known, target: known, loaded: known }, report);
    if (agenda.length > 0 && !['turn', 'turnEnd'].includes(must(agenda[0]).kind)) {
      report(['agenda', 0], 'must carry the game on to the next turn');
    }
  },
  setUp: ({ ships }, _options, pack) => ({
    ships,
    loaded: [],
    deck: pack.cards,
    hands: { red: [], blue: [] },
    agenda: [{ kind: 'turn' }],
  }),
  score,
  view: ({ state }, player) => ({
    ships: state.ships,
    loaded: state.loaded.filter((id) => state.ships.some((ship) => ship.id === id && ship.side === player)),
    hand: player ? state.hands[player] : [],
  }),
  describeAction: (_view, action) =>
    action.type === 'fire' ? `Fire ${action.ship} at ${action.target}.` : `${capitalised(action.type)}.`,
  describeEvent(_view, event) {
    if (event.type === 'fired')
      return `The ${event.ship} rolls ${describeRoll(event.roll)}: ${event.hits} on ${event.target}.`;
    return `The ${event.side} side ${event.type} ${event.card ?? 'a card'}.`;
  },
  suggest: (_view, legal) => must(legal[0]),
  hasOpenOdds: (_view, action) => action.type === 'fire',
};

/** The Skirmish engine. */
export const engine: Engine<Skirmish> = buildEngine(rules);
