import type { Pack } from './schema.js';

/** Manpower, and the track on which the Expeditions and the Transport are made ready. */
export const manpower: Pack['manpower'] = {
  source: {
    kind: 'reconstructed',
    note: 'The British cost and the ports are from §5.2.1 and §22.3.2. The levels and the length are invented.',
  },
  start: { british: 4, french: 3, spanish: 3 },
  spanishDraft: 6,
  convoys: {
    ready: 5,
    cost: { british: 2, allied: 3 },
    costInRising: 4,
    ports: { british: ['portsmouth', 'plymouth'], allied: ['brest', 'rochefort', 'toulon'] },
  },
};

const shared = (id: string, title: string) => ({ id, title, napoleon: true, pitt: true });

/** The objective areas, the chits dealt to them and the Emperor's Directives. */
export const objectives: Pack['objectives'] = {
  source: {
    kind: 'reconstructed',
    note: 'Areas, directives and Algiers are from §21.2, §21.4 and §23.1. The values of the chits are invented.',
  },
  areas: [
    shared('bantry-bay', 'Bantry Bay'),
    shared('naples', 'Naples'),
    shared('malta', 'Malta'),
    shared('alexandria', 'Alexandria'),
    shared('west-indies', 'West Indies'),
    { id: 'havana', title: 'Spanish Gold', napoleon: true, pitt: false },
    { id: 'north-sea', title: 'North Sea Raids', napoleon: false, pitt: true },
  ],
  napoleon: [3, 4, 5, 6, 7, 8],
  pitt: [5, 6, 7, 8, 10, 12],
  directives: [
    ...['bantry-bay', 'alexandria', 'naples', 'malta'].map((id) => ({ id, raids: 1, points: 6 })),
    { id: 'west-indies', raids: 2, points: 6 },
  ],
  raidsForPitt: 3,
  algiers: { port: 'algiers', points: 3, supplies: 'gibraltar' },
};

type Site = Pack['sites']['list'][number];

const site = (id: string, area: string | null, defence: number, more: Partial<Site> = {}): Site => ({
  id,
  area,
  defence,
  raid: true,
  invader: null,
  barred: [],
  falls: false,
  aftermath: null,
  ...more,
});

/** Where raids and invasions may be made. A site that `falls` becomes the invader's port. */
export const sites: Pack['sites'] = {
  source: {
    kind: 'reconstructed',
    note: 'The sites and the Channel are from §22.1 to §22.4. The other defences are invented.',
  },
  list: [
    site('1501', 'north-sea', 10),
    site('bantry-bay', 'bantry-bay', 12, { invader: 'allied', aftermath: 'rising' }),
    site('malta', 'malta', 18, { invader: 'allied', falls: true }),
    site('naples', 'naples', 13, { invader: 'allied', falls: true }),
    site('alexandria', 'alexandria', 12, { invader: 'allied', falls: true, aftermath: 'india' }),
    site('jamaica', 'west-indies', 14),
    site('antigua', 'west-indies', 11),
    site('barbados', 'west-indies', 10),
    site('trinidad', 'west-indies', 8),
    site('algiers', null, 8, { raid: false, invader: 'british', falls: true }),
  ],
  channel: { hex: '1403', defence: 30 },
};

/** The Random Events chart. */
export const events: Pack['events'] = {
  source: {
    kind: 'reconstructed',
    note: "Rolls 2, 3, 6, 9 and 12 are from §5.2.1, and St Cyr from GMT's chart card. The rest is invented.",
  },
  random: [
    { id: 'dutchNavy', roll: 2 },
    { id: 'barham', roll: 3 },
    { id: 'yellowJack', roll: 4 },
    { id: 'emperor', roll: 5 },
    { id: 'spanishSurge', roll: 6 },
    { id: 'spies', roll: 7 },
    { id: 'privateers', roll: 8 },
    { id: 'frenchSurge', roll: 9 },
    { id: 'illness', roll: 10 },
    { id: 'stCyr', roll: 11 },
    { id: 'seaFencibles', roll: 12 },
  ],
  manpower: { dutchNavy: 1, barham: 2, seaFencibles: 1, spanishSurge: 3, frenchSurge: 3 },
  barhamPort: 'brest',
  privateersDelay: 3,
  illness: { recovers: 'cornwallis', delay: 6, retires: 'missiessy' },
  stCyr: { order: 'naples', lastTurn: 30 },
};

type Order = Pack['admiralty']['list'][number];

const order = (id: string, title: string, points: number, task: Order['task']): Order => ({
  id,
  title,
  inCup: true,
  points,
  task,
});

/** The Admiralty events, each with what the Allies score if it fails. */
export const admiralty: Pack['admiralty'] = {
  source: {
    kind: 'reconstructed',
    note: "Naples and the Leopard follow GMT's chart card, and three more the rulebook's errata. The rest is invented.",
  },
  list: [
    { ...order('naples', 'Prop up the Neapolitan Monarchy', 0, { kind: 'garrison', port: 'naples' }), inCup: false },
    order('leopard', 'Leopard & Chesapeake', 0, { kind: 'incident' }),
    order('barbary', 'Mission to the Barbary Coast', 0, { kind: 'barbary', margin: 3 }),
    order('rockets', "Sir Sidney Smith & Congreve's Rockets", 2, { kind: 'rockets', wrecks: [0, 0, 0, 1, 1, 2] }),
    order('russia', 'Bolster Russian Resolve', 4, { kind: 'alliance', port: 'corfu' }),
    order('jamaica', 'Slave Revolt', 4, { kind: 'crossing', landfall: 'jamaica', tension: false }),
    order('canada', 'Reinforce Canada', 3, { kind: 'crossing', landfall: 'canada', tension: true }),
    order('east-india', 'East India Convoy', 3, { kind: 'escort', hex: '0123', ships: 5 }),
  ],
  delay: 6,
  tension: ['Strained', 'Hostile', 'War'],
  warPoints: 3,
};
