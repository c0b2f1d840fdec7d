import { overridePack } from '@age-of-sail/core';
import { ofType } from '@age-of-sail/core/authoring';
import { expect, test } from 'vitest';
import { createEngine } from '../../index.js';
import { atSea } from '../../model/places.js';
import { defaultPack } from '../../pack/index.js';
import { position } from '../../testing/index.js';
import { battle, encounter, placeHits, signal, type Table, wind } from '../../testing/shortcuts.js';
import type { Contents, Sketch } from '../../testing/sketch.js';

/** One round of Hot Action with the worst dice, which hurts nobody in fleets this small. */
const round = (at: Table, allied = 'form-line') => signal(at, 'form-line', allied).roll({ fire: [1, 1, 1, 1] });
/** The Allies fly after one harmless round. */
const rout = (british: Contents, allied: Contents, layout?: Sketch) =>
  round(battle(british, allied, layout))
    .act('flee')
    .act('standOn');
/** A day of one round, fought out. */
const shortDay = (british: Contents, allied: Contents) => {
  const at = encounter(british, allied)
    .roll({ weatherGauge: [1, 1] })
    .first('takeGauge')
    .act('engage');
  while (at.asked.endsWith(':day')) at.act('adjustDay', { by: 0 });
  return round(at).act('standOn').act('standOn');
};
const fates = (at: Table) => {
  while (at.prompt.includes('crippled')) at.roll({ fate: [1] });
  return at.all('fateRolled').map(({ side, status, roll }) => [side, status, roll.dice.length]);
};

test('§20.1 both fleets roll after a draw, with dice by nation and status; only the loser after a flight', () => {
  const crippled = { ships: 1, damaged: 1 };
  expect(fates(shortDay(crippled, crippled))).toEqual([
    ['british', 'draw', 1],
    ['allied', 'draw', 2],
  ]);
  expect(fates(rout(crippled, crippled))).toEqual([['allied', 'fled', 4]]);
});

test('§20.1 a majority of wrecks, old or new, loses the battle; if both fleets are beaten neither wins', () => {
  const beaten = { ships: 1, wrecked: 2 };
  expect(fates(shortDay({ ships: 1, wrecked: 1 }, beaten))).toEqual([
    ['british', 'victorious', 1],
    ['allied', 'majorityWrecked', 4],
  ]);
  const both = shortDay(beaten, beaten);
  expect([fates(both).map(([, status]) => status), both.last('battleEnded').victor]).toEqual([
    ['majorityWrecked', 'majorityWrecked'],
    null,
  ]);
});

const one = { ships: 1 };

test('§20.1 a fleet whose last tactic was General Withdrawal has withdrawn, though it never got away', () => {
  const at = encounter(one, { ships: 1, damaged: 1 })
    .roll({ weatherGauge: [1, 1] })
    .first('takeGauge')
    .act('engage')
    .act('adjustDay', { by: 0 });
  signal(at, 'bear-down', 'general-withdrawal')
    .roll({ fire: [1, 1, 1, 1, 1, 1] })
    .act('standOn')
    .act('standOn');
  expect(fates(at)).toEqual([['allied', 'withdrew', 2]]);
});
const drawAll = (at: Table) => {
  while (at.prompt.includes('wreck')) at.draw();
  return at;
};

test('§20.1 the result sinks wrecks first, and what is left over wrecks damaged ships', () => {
  // Eleven cripples on a 12 give 4: both wrecks sink, and two of the damaged are wrecked.
  const at = drawAll(rout(one, { damaged: 9, wrecked: 2 }).roll({ fate: [3, 3, 3, 3] }));
  expect([at.tally('brest'), at.state.losses.sunk.length, at.block('channel').prizes]).toEqual([[0, 7, 2], 2, []]);
});

test('§20.1 §20.5 on 13 or more half the lost wrecks, rounded down, are prizes, which score in a major port', () => {
  const at = drawAll(rout(one, { ships: 1, wrecked: 6 }).roll({ fate: [3, 3, 3, 4] }))
    .first('assignPrize')
    .first('steer');
  expect([at.state.losses.sunk.length, at.block('channel').prizes.length, at.scores.british]).toEqual([2, 1, 60 + 3]);
  at.passTo()
    .roll({ chit: ['westerlies'] })
    .act('activate', { block: 'brest', course: null })
    .go('0409', '0408', '0407', '0406', '0306', '0205', '0204', 'loose')
    .act('done');
  at.move('channel', '0510', '0609', '0709', '0808', '0807', '0806', '0906', '0905', 'port');
  expect([at.state.losses.prizes.length, at.scores.british]).toEqual([1, 60 + 4]);
});

test('§20.1 a prize that is taken back returns to her own navy as a wreck', () => {
  const at = drawAll(rout(one, { ships: 1, prizes: 2 }).roll({ fate: [6, 6, 6, 6] })).first('assignPrize');
  expect([at.tally('channel'), at.scores]).toEqual([[1, 0, 1], { british: 60, allied: 1 }]);
});

test('§20.2 a British victory scatters the Transport and loses the Gold, and their escorts sail on', () => {
  const blocks = {
    transport: [atSea('0410'), { ships: 1, bound: 'cadiz' }],
    gold: [atSea('0410'), { spanish: 1, bound: 'cadiz' }],
  } as const;
  const at = rout(one, one, { blocks });
  expect(at.state.blocks.allied.map(({ kind }) => kind)).toEqual(['fleet', 'fleet', 'fleet']);
  expect(at.state.convoys).toContainEqual({ id: 'transport', step: 0 });
  expect(at.state.objectives.find(({ id }) => id === 'havana')?.napoleonLost).toBe(true);
});

test('§20.2 an Allied victory scatters an Expedition', () => {
  const at = wind('westerlies', 'british', {
    blocks: { craig: [atSea('0410'), one], brest: [atSea('0410'), { ships: 1, bound: 'cadiz' }] },
  })
    .act('done')
    .roll({ search: [6, 6], weatherGauge: [6, 1] });
  round(at.first('takeGauge').act('engage').act('adjustDay', { by: 0 }))
    .act('standOn')
    .act('flee');
  expect([at.find('craig'), at.state.convoys.at(-1)]).toEqual([undefined, { id: 'craig', step: 0 }]);
});
/** Carries a battle in a patrol zone from the sighting to the Allies' flight, with the British to windward. */
const flight = (at: Table) =>
  round(
    at
      .roll({ weatherGauge: [6, 1] })
      .first('takeGauge')
      .act('engage')
      .act('adjustDay', { by: 0 }),
  )
    .act('flee')
    .act('standOn');

test('§20.2 §17.3 the barges help the British to find and outsail their escort, and are destroyed by its defeat', () => {
  const blocks = { channel: [atSea('1403'), one], brest: [atSea('1403'), one] } as const;
  const at = flight(
    wind('westerlies', 'british', { blocks, barges: 'channel' })
      .act('done')
      .roll({ search: [3, 2] }),
  );
  expect([at.searchBonuses, at.last('gaugeRolled').british.total, at.state.barges]).toEqual([[3], 8, 'destroyed']);
});

test('§20.3 the Nelson Touch adds 5 to the Allied fate roll when he wins or draws', () => {
  const [nelson, cripple] = [{ ships: 1, admirals: ['nelson'] }, { damaged: 1 }];
  const rolls = (at: Table) => {
    while (at.asked === 'chance') at.roll({ [at.rolling]: [1] });
    return at.last('fateRolled').roll.modifiers;
  };
  const touch = [{ id: 'modifier.nelsonTouch', reason: 'the Nelson Touch', value: 5 }];
  expect([rolls(rout(nelson, cripple)), rolls(shortDay(nelson, cripple))]).toEqual([touch, touch]);
  expect(rolls(rout({ ships: 1, admirals: ['nelson', 'keith'] }, cripple))).toEqual([]);
});

test('§20.7 the marker turns for a victory by Villeneuve, and not for a draw', () => {
  const villeneuve = { ships: 1, admirals: ['villeneuve'] };
  expect(
    round(battle(one, villeneuve))
      .act('standOn')
      .act('flee')
      .roll({ admiralFate: [6, 6] }).state.flag.victorious,
  ).toBe('villeneuve');
  expect(shortDay(one, villeneuve).roll({ admiralFate: [6, 6] }).state.flag.victorious).toBe('ganteaume');
});

test('§20.1 both fleets roll if both fly, or if both are wholly wrecked by the same round', () => {
  const crippled = { ships: 1, damaged: 1 };
  expect(fates(round(battle(crippled, crippled)).act('flee').act('flee'))).toEqual([
    ['british', 'fled', 3],
    ['allied', 'fled', 4],
  ]);
  const at = signal(battle({ damaged: 1 }, { damaged: 1 }), 'general-chase', 'form-line').roll({
    fire: [6, 6, 6, 6, 6, 6, 6],
  });
  expect(fates(placeHits(at))).toEqual([
    ['british', 'allWrecked', 5],
    ['allied', 'allWrecked', 5],
  ]);
});

test('§20.2 §20.7 a victory elsewhere, or by the Allies, spares the barges; and only the two rivals turn the marker', () => {
  const elsewhere = rout(one, one, { barges: 'channel', blocks: { toulon: [atSea('1403'), one] } });
  const blocks = {
    channel: [atSea('1403'), one],
    brest: [atSea('1403'), { ships: 1, admirals: ['missiessy'] }],
  } as const;
  const won = wind('westerlies', 'british', { blocks, barges: 'channel' })
    .act('done')
    .roll({ search: [6, 6], weatherGauge: [6, 1] });
  round(won.first('takeGauge').act('engage').act('adjustDay', { by: 0 }).act('adjustDay', { by: 0 }));
  won
    .act('standOn')
    .act('flee')
    .roll({ admiralFate: [6, 6] });
  expect(
    [elsewhere, won].map((at) => [at.last('battleEnded').victor, at.state.barges, at.state.flag.victorious]),
  ).toEqual([
    ['british', 'channel', 'ganteaume'],
    ['allied', 'channel', 'ganteaume'],
  ]);
});

test('§20.1 prizes count as wrecks toward a majority', () => {
  expect(fates(shortDay({ ships: 2, prizes: 3 }, one)).map(([, status]) => status)).toEqual(['majorityWrecked']);
  expect(fates(shortDay({ ships: 2, prizes: 2 }, one)).map(([, status]) => status)).toEqual(['draw']);
});

test('§20.1 a fleet that is mostly wrecked is no victor, even over one that is wholly so', () => {
  const victorOf = (wrecked: number) =>
    encounter({ ships: 2, wrecked }, { wrecked: 1 })
      .roll({ fate: [1, 1, 1, 1, 1] })
      .last('battleEnded').victor;
  expect([2, 3].map(victorOf)).toEqual(['british', null]);
});

test('§20.1 a fleet that breaks off has its own row, which a pack without one reads as a withdrawal', () => {
  const layout = {
    at: 'withdrawal',
    ships: [{ id: 'gb-mars' }, { id: 'gb-ajax', damage: 1 }, { id: 'fr-pluton' }],
    battle: { british: { tactic: 'admirals-wake' }, allied: { left: 'stays' } },
  };
  const diceUnder = (changes) => {
    const other = createEngine(overridePack(defaultPack, { id: 'other', fate: { dice: changes } }));

    const { events } = other.applyAction(position(layout, other), { type: 'breakOff', player: 'british' });
    return ofType(events, 'fateRolled').map(({ status, roll }) => [status, roll.dice.length]);
  };
  expect(diceUnder({ brokeOff: { british: 7 } })).toEqual([['brokeOff', 7]]);
  expect(diceUnder({ brokeOff: { $remove: true }, withdrew: { british: 6 } })).toEqual([['brokeOff', 6]]);
});
