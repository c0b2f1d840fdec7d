import type * as z from 'zod';
import {
  buildEngine,
  type FrameIn,
  idsOf,
  type MessagesIn,
  must,
  type Rules,
  reportRepeats,
  reportUnknownIds,
  type StateHeader,
  shuffled,
  type TypesIn,
  type ViewHeader,
  within,
} from '../authoring/index.js';
import type { DeepReadonly, Engine } from '../index.js';
import {
  enemyOf,
  type Position,
  packSchema,
  positionSchema,
  type Side,
  scenarioSchema,
  seenSchema,
  sideSchema,
} from './model.js';
import * as onlyChapter from './rules/index.js';
import { score } from './rules/turn.js';
import { catalogue } from './text.js';

const chapters = { onlyChapter };

type Declared = TypesIn<typeof chapters, Side>;

interface State extends StateHeader<Declared>, Position {
  readonly agenda: readonly FrameIn<typeof chapters>[];
}

/** The game's types. */
export interface Skirmish extends Declared {
  readonly State: State;
  readonly View: ViewHeader<Declared> & DeepReadonly<z.infer<typeof seenSchema>>;
  readonly Pack: DeepReadonly<z.infer<typeof packSchema>>;
  readonly Scenario: DeepReadonly<z.infer<typeof scenarioSchema>>;
  readonly ScenarioInput: DeepReadonly<z.input<typeof scenarioSchema>>;
  readonly ScenarioId: 'patrol';
  readonly Queries: object;
  readonly Messages: MessagesIn<typeof chapters>;
}

declare module './rules/builders.js' {
  interface Types extends Skirmish {}
}

/** All that is particular to Skirmish. */
export const rules: Rules<Skirmish> = {
  game: 'skirmish',
  title: 'Skirmish',
  migrations: [],
  sections: { sequenceOfPlay: '1', concession: '5' },
  chapters,
  schemas: { player: sideSchema, state: positionSchema, view: seenSchema, scenario: scenarioSchema, pack: packSchema },
  catalogue,
  names: { ship: ({ state }, id) => state?.ships.find((ship) => ship.id === id)?.id },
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
  suggest: (_view, legal) => must(legal[0]),
  resample({ state }, player, random) {
    const enemy = enemyOf(player);
    const unseen = shuffled([...state.deck, ...state.hands[enemy]].sort(), random);
    const hand = unseen.splice(0, state.hands[enemy].length);
    const theirs = idsOf(state.ships.filter(({ side }) => side === enemy));
    const loaded = [...state.loaded.filter((id) => !theirs.includes(id)), ...theirs.filter(() => random.below(2))];
    return { ...state, deck: unseen, hands: { ...state.hands, [enemy]: hand }, loaded };
  },
  hasOpenOdds: (_view, action) => action.type === 'fire',
};

/** The Skirmish engine. */
export const engine: Engine<Skirmish> = buildEngine(rules);
