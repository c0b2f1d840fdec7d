import type { Working } from '@age-of-sail/core';
import { madeRoll, ofType, rollsMade } from '@age-of-sail/core/authoring';
import { SIDES } from '../../model/terms.js';
import { readGrid } from '../../rules/basics/grid.js';
import { matrixResult } from '../../rules/battle/combat.js';
import type { GameEvent } from '../../rules/index.js';
import { severityOf } from '../../rules/weather/weather.js';
import type { Scope } from './scope.js';

type Signalled = Extract<GameEvent, { type: 'commandRolled' }>;

/** The cell of the tactics matrix, for the signal that completes a pair. */
function matrixReadings({ pack, words }: Scope, last: Signalled, history: readonly GameEvent[]): string[] {
  const first = ofType(history, 'commandRolled').at(-1);
  const gauge = ofType(history, 'gaugeTaken').at(-1);
  if (!gauge || last.side !== SIDES[1] || first?.side !== SIDES[0]) return [];
  const [windward, leeward] = last.side === gauge.windward ? [last, first] : [first, last];
  const result = matrixResult(pack, windward, leeward);
  const isCombat = result !== 'escape' && result !== 'admiralsChoice';
  return [
    words.say('message.matrixCell', {
      windward,
      leeward,
      combat: isCombat ? result : null,
      isEscape: result === 'escape',
    }),
  ];
}

/** The weather chart, and the grid's row for damage. A fleet's size is secret, so its owner finds his own column. */
function weatherReadings({ pack, words }: Scope, total: number, isHarmless: boolean): string[] {
  const severity = severityOf(total);
  const { gale, storm, hurricane } = pack.weather;
  const { band, rows } = pack.grid;
  const entries = rows[0]?.map((_, column) => readGrid(pack, band * (column + 1), severity)).join(', ');
  return [
    words.say('message.weatherCell', { severity, gale, storm, hurricane }),
    ...(isHarmless ? [] : [words.say('message.weatherRow', { severity, band, entries })]),
  ];
}

/** The whole working of an event: its dice and whose they are, each modifier with its rule, and the cell that was read. */
export function workingOf(scope: Scope, event: GameEvent, history: readonly GameEvent[] = []): readonly Working[] {
  const { pack, words } = scope;
  const cell = (strength: number, roll: number, defence: number | null = null): string =>
    words.say('message.gridCell', { strength, roll, entry: readGrid(pack, strength, roll), defence });
  switch (event.type) {
    case 'fired':
      return rollsMade(words, event, cell(event.firepower, event.roll.total));
    case 'fateRolled':
      return rollsMade(words, event, cell(event.crippled.length, event.roll.total));
    case 'raidRolled':
    case 'invasionRolled':
    case 'crossingRolled': {
      const { attack, roll } = event;
      return rollsMade(
        words,
        { side: 'allied', ...event },
        ...(attack ? [cell(attack.firepower, roll.total, attack.defence)] : []),
      );
    }
    case 'gaugeRolled':
      // The British win a tie.
      return SIDES.map((side) => {
        const atLeast = side === 'british' ? event.allied.total : event.british.total + 1;
        return madeRoll(words, { ...event[side], atLeast }, { side });
      });
    case 'commandRolled':
      return rollsMade(words, event, ...matrixReadings(scope, event, history));
    case 'weatherRolled': {
      const readings = event.roll ? weatherReadings(scope, event.roll.total, event.weather === 'squalls') : [];
      return rollsMade(words, event, ...readings);
    }
    case 'dayMeasured':
      return [
        madeRoll(
          words,
          { ...event.roll, id: undefined },
          {},
          words.say('message.dayCell', { roll: event.roll.total, rounds: event.rounds }),
        ),
      ];
    default:
      return rollsMade(words, event);
  }
}
