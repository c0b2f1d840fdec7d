import { expect, test } from 'vitest';
import { createGame } from '../../index.js';
import { inPort } from '../../model/places.js';
import { defaultPack } from '../../pack/index.js';
import { Table } from '../../testing/shortcuts.js';
import { inshore, onTrack } from '../../testing/sketch.js';

const start = (scenario: string) => new Table(createGame({ scenario, seed: 'set-up' }));

test('§3.0 the British choose their stations and place nine frigates, only one in the Mediterranean', () => {
  const at = start('campaign').first('station', 3).act('chooseWaters', { zone: 'western-med' });
  expect(at.refusal('post', { block: 'frigate-1', place: inPort('toulon') })).toBe('BAD_POST');
  expect(
    at.act('post', { block: 'frigate-1', place: inPort('gibraltar') }).refusal('chooseWaters', { zone: 'eastern-med' }),
  ).toBe('MEDITERRANEAN_FULL');
  while (at.asked === 'british:frigateWaters') at.first('chooseWaters').first('post');
  expect([
    at.state.blocks.british.filter(({ kind }) => kind === 'frigate').length,
    at.block('channel').place,
    at.asked,
  ]).toEqual([9, inshore('brest'), 'british:outfit']);
});
const names = (ships: readonly { id: string }[]) =>
  ships.map(({ id }) => defaultPack.ships.list.find((ship) => ship.id === id)?.name).sort();
const list = (text: string) => text.split(', ').sort();

test('§24.1.1 the starting forces are those listed, and Villeneuve secretly chooses Cadiz or Ferrol', () => {
  const at = start('trafalgar');
  expect(names(at.block('cape').ships)).toEqual(
    list(
      'Agamemnon, Ajax, Barfleur, Defiance, Dragon, Glory, Hero, Malta, Prince of Wales, Raisonnable, Repulse, Thunderer, Triumph, Warrior, Windsor Castle',
    ),
  );
  expect(names(at.block('gibraltar').ships)).toEqual(
    list('Achille, Africa, Bellerophon, Colossus, Dreadnought, Mars, Minotaur, Polyphemus, Royal Sovereign, Tonnant'),
  );
  expect(names(at.block('toulon').ships)).toEqual(
    list(
      'Achille, Aigle, Algésiras, Atlas, Berwick, Bucentaure, Formidable, Indomptable, Intrépide, Mont Blanc, Neptune, Pluton, Scipion, Swift-Sure, América, Argonauta, España, Firme, San Rafael, Terrible',
    ),
  );
  expect(names(at.harbour('cadiz').ships)).toEqual(
    list('Bahama, Rayo, San Justo, San Leandro, Santa Ana, Sma Trinidad'),
  );
  expect(names(at.harbour('ferrol').ships)).toEqual(
    list(
      'Argonaute, Duguay-Trouin, Fougueux, Héros, Redoutable, Monarca, Montañés, Neptuno, P de Asturias, San Agustin, San Ildefonso, SF de Asis, SJ Npmuceno',
    ),
  );
  expect(names(at.harbour('rochefort').ships)).toEqual(list('Jemappes, Lion, Magnanime, Majestueux, Régulus, Suffren'));
  expect([at.block('toulon').place, at.offers('steer', 'allied').map(({ destination }) => destination)]).toEqual([
    onTrack('toEurope', 4),
    ['cadiz', 'ferrol'],
  ]);
});
