import { clamp, defineRule, must, rollSchema, wholeSchema } from '@age-of-sail/core/authoring';
import { zoneIds } from '../../model/ids.js';
import { byPlace, isOffStation, offPort } from '../../model/places.js';
import { type Area, SIDES, type WeatherKind, weatherKindSchema } from '../../model/terms.js';
import { todayOf } from '../../pack/calendar.js';
import type { Pack } from '../../pack/schema.js';
import { chartOf } from '../../pack/waters.js';
import { relocate } from '../basics/placing.js';
import { readBothSecrets } from '../basics/secrecy.js';
import { OUTSIDE_ACTIVATION } from '../basics/steps.js';
import { releaseEscort } from '../blocks/losses.js';
import { type Context, type Game, modifier, procedure } from '../builders.js';
import { dealWeatherDamage, exposed } from './weather-damage.js';

const parts = defineRule({
  sections: ['6.6', '6.7', '6.8'],
  frames: {
    /**
     * After the damage: convoys scatter in a hurricane, cripples go home, frigates are lost and blockades blown off.
     */
    afterWeather: {
      /** The weather zones that were struck. */
      zones: zoneIds,
      /** How bad it was. */
      weather: weatherKindSchema,
      /** Its severity (6.7). */
      severity: wholeSchema(1, 9),
    },
    /** Every block in a patrol zone is blown Off Station (6.8). */
    blowOff: {
      /** The weather zones that were struck. */
      zones: zoneIds,
    },
  },
  events: {
    /** Weather struck, or missed the waters in play. */
    weatherRolled: {
      rule: '6.7',
      /** The roll for where it strikes; null if the chit says. */
      zoneRoll: rollSchema.nullable(),
      /** The weather zones that were struck. */
      zones: zoneIds,
      /** The roll for its severity; null if it missed. */
      roll: rollSchema.nullable(),
      /** How bad it is; null if it missed. */
      weather: weatherKindSchema.nullable(),
    },
  },
  rolls: {
    /** The roll for where weather strikes. */
    weatherZone: {},
    /** The roll for how bad the weather is. */
    severity: { rule: '6.7' },
  },
  modifiers: {
    /** It is the hurricane season in the West Indies. */
    hurricaneSeason: {},
  },
});

const WORST_SEVERITY = 9;

/** The severity for a total, as far as the chart goes (6.7). */
export const severityOf = (total: number): number => clamp(total, 1, WORST_SEVERITY);

type WeatherChit = Extract<Pack['chits']['list'][number], { kind: 'weather' }>;

function kindOf({ pack: { weather }, state }: Context, area: Area, severity: number): WeatherKind {
  if (severity >= weather.hurricane && area === 'westIndies' && state.scenario.rules.hurricanes) return 'hurricane';
  if (severity >= weather.storm) return 'storm';
  return severity >= weather.gale ? 'gale' : 'squalls';
}

/** Leaves the chit in the zone, where only the worst weather of the turn hinders searches. */
function markWeather(game: Game, zone: string, kind: WeatherKind): void {
  const { weather } = game.state;
  const rank = (it: WeatherKind): number => weatherKindSchema.options.indexOf(it);
  if (weather.some((it) => it.zone === zone && rank(it.kind) >= rank(kind))) return;
  game.edit().weather = [...weather.filter((it) => it.zone !== zone), { zone, kind }];
}

/** Resolves a weather chit. Two zones that share a die share one severity. */
export function rollWeather(game: Game, chit: WeatherChit): void {
  const { pack } = game;
  const { season, hurricanes } = todayOf(game);
  const isSeason = hurricanes && game.state.scenario.rules.hurricanes;
  const fixed = chit.hurricanesOnly && !isSeason ? null : chit.die;
  const zoneRoll = fixed ? null : game.roll({ die: 'd6', id: 'weatherZone' });
  const die = fixed ?? must(zoneRoll).total;
  const struck = pack.chart.zones.filter(({ id, dice }) => dice.includes(die) && chartOf(game).zones.has(id));
  const zones = struck.map(({ id }) => id);
  const area = struck[0]?.area;
  if (!area) {
    game.emit({ type: 'weatherRolled', rule: '6.6', zoneRoll, zones, roll: null, weather: null });
    return;
  }
  const modifiers = [
    modifier(season, pack.weather.seasons[area][season]),
    modifier('hurricaneSeason', isSeason && area === 'westIndies' ? pack.weather.hurricaneSeason : 0),
  ];
  const roll = game.roll({ die: 'd6', id: 'severity', modifiers });
  const severity = severityOf(roll.total);
  const weather = kindOf(game, area, severity);
  game.emit({ type: 'weatherRolled', rule: '6.7', zoneRoll, zones, roll, weather });
  for (const zone of zones) markWeather(game, zone, weather);
  if (weather === 'squalls') return;
  dealWeatherDamage(game, { zones, weather, severity });
  game.next({ kind: 'afterWeather', zones, weather, severity });
}

/** Where weather strikes, how hard, and what it does besides damage. */
export const weather = parts.with(
  procedure('afterWeather', {
    place: { ...OUTSIDE_ACTIVATION, before: ['drawChit'] },
    run(game, { zones, weather, severity }) {
      if (weather === 'hurricane') {
        readBothSecrets(game);
        for (const block of SIDES.flatMap((side) => exposed(game, side, zones))) {
          if (block.kind === 'expedition' || block.kind === 'gold') releaseEscort(game, block, false, '6.8');
        }
      } else game.next({ kind: 'homeward', side: 'british', zones });
      if (weather !== 'gale') {
        for (const zone of zones)
          game.next({ kind: 'frigateLoss', zone, delay: weather === 'storm' ? severity : WORST_SEVERITY });
      }
      game.next({ kind: 'blowOff', zones });
    },
  }),
  procedure('blowOff', {
    place: OUTSIDE_ACTIVATION,
    run(game, { zones }) {
      for (const block of SIDES.flatMap((side) => exposed(game, side, zones).sort(byPlace))) {
        const { place } = block;
        if (place.kind === 'zone' && !isOffStation(place))
          relocate(game, block, offPort(place.port, 'offStation'), '6.8');
      }
    },
  }),
);
