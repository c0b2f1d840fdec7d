import { overridePack } from '@age-of-sail/core';
import { expect, test } from 'vitest';
import { checkAction, createEngine } from '../../index.js';
import { defaultPack } from '../../pack/index.js';
import { position } from '../../testing/index.js';
import { table } from '../../testing/shortcuts.js';
import { inshore, layoutOf, type Sketch } from '../../testing/sketch.js';

test('§22.3.3 by the errata a fleet with Spanish ships may raid and invade Naples, unless a pack bars them', () => {
  const layout = layoutOf({ at: 'raids', blocks: { transport: [inshore('naples'), { ships: 9, spanish: 1 }] } });
  const strict = createEngine(
    overridePack(defaultPack, { id: 'strict', sites: { list: [{ id: 'naples', barred: ['spanish'] }] } }),
  );

  const attacks = ['raid', 'invade'].map((type) => ({ type, player: 'allied', block: 'transport' }));
  expect(attacks.map((attack) => checkAction(position(layout), attack))).toEqual([null, null]);
  expect(attacks.map((attack) => strict.checkAction(position(layout, strict), attack)?.code)).toEqual([
    'BARRED_NATION',
    'BARRED_NATION',
  ]);
});

const army = { ships: 20 };
const ashore = (layout: Sketch) => table(layout).roll({ chit: ['initiative-1'] });

test('§22.2 §22.3 the Transport may raid and invade in one turn, each once', () => {
  const at = ashore({ blocks: { transport: [inshore('malta'), army] } })
    .first('raid')
    .roll({ raid: [1, 1, 1] })
    .act('done');
  expect(['raid', 'invade'].map((type) => at.refusal(type, { block: 'transport' }))).toEqual(['ALREADY_TRIED', null]);
});

const strong = { ships: 13 };

test('§22.0 §22.1 the Allies raid nine sites and invade four; the British never raid, and invade only Algiers', () => {
  const ids = (holds: (site: (typeof defaultPack.sites.list)[number]) => boolean) =>
    defaultPack.sites.list.filter(holds).map(({ id }) => id);
  expect(ids(({ raid }) => raid)).toEqual(
    '1501 bantry-bay malta naples alexandria jamaica antigua barbados trinidad'.split(' '),
  );
  expect([ids(({ invader }) => invader === 'allied'), ids(({ invader }) => invader === 'british')]).toEqual([
    ['bantry-bay', 'malta', 'naples', 'alexandria'],
    ['algiers'],
  ]);
  const at = ashore({
    initiative: 'british',
    blocks: {
      craig: [inshore('algiers'), strong],
      channel: [inshore('bantry-bay'), strong],
      brest: [inshore('gibraltar'), strong],
    },
  });
  expect([at.refusal('raid', { block: 'channel' }), at.refusal('invade', { block: 'craig' })]).toEqual([
    'NOT_A_SITE',
    'NO_MISSION',
  ]);
  expect(at.act('done').prompt).toContain('random event');
});
