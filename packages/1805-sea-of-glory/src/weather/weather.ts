// Where weather strikes, how hard, and what it does but damage (§6.6 to §6.8).
import { clamp, must } from '@age-of-sail/core/authoring';
import { dateOf, todayOf } from '../administration/calendar.js';
import { releaseEscort } from '../blocks/losses.js';
import { relocate, removeBlock } from '../blocks/placing.js';
import { byPlace, chartOf, isOffStation, offPort, zoneOf } from '../map/places.js';
import type { Pack } from '../pack/schema.js';
import type { Block } from '../pieces.js';
import { refusal } from '../refusals.js';
import { type Area, sides, type WeatherKind, weatherKindSchema } from '../terms.js';
import { type Context, decision, done, type Frame, type Game, procedure, readBoth } from '../types.js';
import { batter, exposed } from './damage.js';

const WORST = 9;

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
export function brewWeather(game: Game, chit: WeatherChit): void {
  const { pack } = game;
  const { season, hurricanes } = todayOf(game);
  const isSeason = hurricanes && game.state.scenario.rules.hurricanes;
  const fixed = chit.hurricanesOnly && !isSeason ? null : chit.die;
  const zoneRoll = fixed ? null : game.roll({ die: 'd6', label: 'the weather zone', rule: '6.6' });
  const die = fixed ?? must(zoneRoll).total;
  const struck = pack.chart.zones.filter(({ id, dice }) => dice.includes(die) && chartOf(game).zones.has(id));
  const zones = struck.map(({ id }) => id);
  const area = struck[0]?.area;
  if (!area) {
    game.emit({ type: 'weatherRolled', rule: '6.6', zoneRoll, zones, roll: null, weather: null });
    return;
  }
  const modifiers = [
    { reason: season, value: pack.weather.seasons[area][season] },
    { reason: 'hurricane season', value: isSeason && area === 'westIndies' ? pack.weather.hurricaneSeason : 0 },
  ];
  const roll = game.roll({ die: 'd6', label: 'the severity of the weather', rule: '6.7', modifiers });
  const severity = clamp(roll.total, 1, WORST);
  const weather = kindOf(game, area, severity);
  game.emit({ type: 'weatherRolled', rule: '6.7', zoneRoll, zones, roll, weather });
  for (const zone of zones) markWeather(game, zone, weather);
  if (weather === 'squalls') return;
  batter(game, zones, weather, severity);
  game.next({ kind: 'afterWeather', zones, weather, severity });
}

/** After the damage: convoys scatter in a hurricane, cripples go home, frigates are lost and blockades blown off. */
export const afterWeather = procedure('afterWeather', (game, { zones, weather, severity }) => {
  if (weather === 'hurricane') {
    readBoth(game);
    for (const block of sides.flatMap((side) => exposed(game, side, zones))) {
      if (block.kind === 'expedition' || block.kind === 'gold') releaseEscort(game, block, false, '6.8');
    }
  } else game.next({ kind: 'homeward', side: 'british', zones });
  if (weather !== 'gale') {
    for (const zone of zones) game.next({ kind: 'frigateLoss', zone, delay: weather === 'storm' ? severity : WORST });
  }
  game.next({ kind: 'blowOff', zones });
});

/** Every block in a patrol zone is blown Off Station (§6.8). */
export const blowOff = procedure('blowOff', (game, { zones }) => {
  for (const block of sides.flatMap((side) => exposed(game, side, zones).sort(byPlace))) {
    const { place } = block;
    if (place.kind === 'zone' && !isOffStation(place)) relocate(game, block, offPort(place.port, 'offStation'), '6.8');
  }
});

/** The British blocks within reach: in a zone, or for privateers anywhere out of port, or for a war anywhere. */
function atRisk(context: Context, { zone, delay }: Frame<'frigateLoss'>): readonly Block[] {
  const blocks = context.state.blocks.british.filter(({ place }) => place.kind !== 'northSea');
  if (delay === null) return blocks;
  return blocks.filter(({ place }) => place.kind !== 'port' && (zone === null || zoneOf(context, place) === zone));
}

/** The British give up one frigate (§6.8, §7.7). They are asked if they have any block that might be one. */
export const frigateLoss = decision('frigateLoss', {
  takes: ['loseFrigate', 'done'],
  ask: (context, frame) =>
    frame.delay === null || atRisk(context, frame).length > 0
      ? {
          player: 'british',
          kind: 'frigateLoss',
          rule: frame.zone ? '6.8' : '7.7',
          prompt: 'Give up a frigate, if one is at risk.',
        }
      : null,
  offers(context, frame, player) {
    const away = frame.delay === null ? context.state.frigatesAway.filter(({ returns }) => returns !== null) : [];
    const frigates = [...atRisk(context, frame).filter(({ kind }) => kind === 'frigate'), ...away];
    return frigates.length > 0
      ? frigates.map(({ id }) => ({ type: 'loseFrigate', player, block: id }))
      : [done(player)];
  },
  refuse: () => refusal('WRONG_FRIGATE'),
  answer(game, { zone, delay }, action) {
    if (action.type === 'done') return;
    const { block: id, player: side } = action;
    const rule = zone ? '6.8' : '7.7';
    const returns = delay === null ? null : dateOf(game) + delay;
    const others = game.state.frigatesAway.filter((it) => it.id !== id);
    if (others.length === game.state.frigatesAway.length) removeBlock(game, { side, id }, rule);
    game.edit().frigatesAway = [...others, { id, returns }];
    game.emit({ type: 'frigateLost', rule, returns, reveals: true });
  },
});
