import type { OrderRules } from '@age-of-sail/core/authoring';
import type { Pack } from '../pack/schema.js';
import type { Types, View } from '../rules/builders.js';

/** Whether the chit reaches a hex. A bonus move reaches them all, and so does any wind in a scenario of one sea. */
function isActivated({ activation, scenario }: View, { chart }: Pack, hex = ''): boolean {
  if (!activation?.area || scenario.waters) return true;
  const isInRun = (run: string): boolean => hex >= (run.split('-')[0] ?? '') && hex <= (run.split('-').at(-1) ?? '');
  return chart.zones.some(({ area, hexes }) => area === activation.area && hexes.some(isInRun));
}

/** The blocks At Sea or in a patrol zone that the chit reaches. */
function afloat(view: View, pack: Pack): View['contacts'] {
  const hexOf = (port: string): string | undefined => pack.ports.list.find(({ id }) => id === port)?.hex;
  return view.contacts.filter(
    ({ place }) =>
      (place.kind === 'sea' || place.kind === 'zone') &&
      isActivated(view, pack, place.kind === 'sea' ? place.hex : hexOf(place.port)),
  );
}

const hasNothingAfloat = (view: View, seat: string, pack: Pack): boolean =>
  !afloat(view, pack).some(({ side }) => side === seat);

/** Whether a fleet could sortie, for all that the enemy knows: the wind is fair, and the Allies have a chit there (§5.12, §11.1). */
function maySortie(view: View, side: string, pack: Pack): boolean {
  const area = view.activation?.area;
  if (!area || (area === 'westIndies' && view.fever)) return false;
  const needsChit = side === 'allied' && area !== 'westIndies';
  return pack.ports.list.some(
    ({ id, hex, sortieWinds }) =>
      view.holders[id] === side &&
      isActivated(view, pack, hex) &&
      (sortieWinds?.includes(view.winds[area] ?? '') ?? true) &&
      (!needsChit || view.provisions.some(({ port }) => port === id)),
  );
}

/** Whether a West Indies wind finds the British blocks there all on blockade, and no Allied one afloat. */
function isQuietBlockade(view: View, seat: string, pack: Pack): boolean {
  const blocks = afloat(view, pack);
  const isOnStation = ({ side, place }: View['contacts'][number]): boolean =>
    side === seat && place.kind === 'zone' && place.station !== 'offStation';
  return seat === 'british' && view.activation?.area === 'westIndies' && blocks.length > 0 && blocks.every(isOnStation);
}

const DONE = [{ type: 'done' }];

/** For play by post. Most changes of hands are the wind chits, on each of which both sides are asked (§9.2). */
export const standingOrders: OrderRules<Types> = {
  recommended: [
    { id: 'idle', type: 'answer', kinds: ['windMove', 'bonusMove'], when: 'nothingToMove', answers: DONE },
    { id: 'stayInPort', type: 'answer', kinds: ['windMove'], when: 'nothingAfloat', answers: DONE },
    { id: 'blockade', type: 'answer', kinds: ['windMove'], when: 'quietBlockade', answers: DONE },
    { id: 'standOn', type: 'answer', kinds: ['withdrawal'], answers: [{ type: 'standOn' }] },
    { id: 'standOn', type: 'answer', kinds: ['fullSailDie'], answers: [{ type: 'fireHigh', take: false }] },
    { id: 'standOn', type: 'answer', kinds: ['release'], answers: DONE },
    { id: 'holdCourse', type: 'answer', kinds: ['newCourse'], answers: [{ type: 'steer', destination: null }] },
    { id: 'holdCourse', type: 'answer', kinds: ['search'], answers: DONE },
    { id: 'damage', type: 'computer', kinds: ['weatherDamage', 'homeward', 'sendHome', 'frigateLoss', 'prize'] },
    { id: 'dockyard', type: 'computer', kinds: ['outfit', 'frigateReturn', 'levy'] },
    { id: 'staff', type: 'computer', kinds: ['landing', 'rendezvous', 'day', 'spies'] },
  ],
  alarms: [
    'sighted',
    'engaged',
    'weatherRolled',
    'happened',
    'portTaken',
    'provisionsDrawn',
    'directiveDrawn',
    'orderDrawn',
  ],
  conditions: {
    nothingAfloat: hasNothingAfloat,
    nothingToMove: (view, seat, pack) => hasNothingAfloat(view, seat, pack) && !maySortie(view, seat, pack),
    quietBlockade: isQuietBlockade,
  },
};
