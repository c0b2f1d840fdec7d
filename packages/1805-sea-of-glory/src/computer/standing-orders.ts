import type { BasePack, BaseView, StandingOrders } from '@age-of-sail/core';

/** What the conditions read of a spectator's view. */
interface Waters extends BaseView {
  readonly scenario: { readonly waters: object | null };
  readonly activation: { readonly area: string | null } | null;
  readonly contacts: readonly { readonly side: string; readonly place: Place }[];
  readonly holders: Readonly<Record<string, string>>;
  readonly winds: Readonly<Record<string, string>>;
  readonly provisions: readonly { readonly port: string }[];
  readonly fever: boolean;
}

interface Place {
  readonly kind: string;
  readonly hex?: string;
  readonly port?: string;
  readonly station?: string;
}

/** What they read of the pack. */
interface Chart extends BasePack {
  readonly chart: { readonly zones: readonly { readonly area: string; readonly hexes: readonly string[] }[] };
  readonly ports: {
    readonly list: readonly {
      readonly id: string;
      readonly hex: string;
      readonly sortieWinds: readonly string[] | null;
    }[];
  };
}

/** Whether the chit reaches a hex. A bonus move reaches them all, and so does any wind in a scenario of one sea. */
function isActivated({ activation, scenario }: Waters, { chart }: Chart, hex = ''): boolean {
  if (!activation?.area || scenario.waters) return true;
  const isInRun = (run: string): boolean => hex >= (run.split('-')[0] ?? '') && hex <= (run.split('-').at(-1) ?? '');
  return chart.zones.some(({ area, hexes }) => area === activation.area && hexes.some(isInRun));
}

/** The blocks At Sea or in a patrol zone that the chit reaches. */
function afloat(view: Waters, pack: Chart): Waters['contacts'] {
  const hexOf = ({ hex, port }: Place): string | undefined => hex ?? pack.ports.list.find(({ id }) => id === port)?.hex;
  return view.contacts.filter(
    ({ place }) => (place.kind === 'sea' || place.kind === 'zone') && isActivated(view, pack, hexOf(place)),
  );
}

const hasNothingAfloat = (view: Waters, seat: string, pack: Chart): boolean =>
  !afloat(view, pack).some(({ side }) => side === seat);

/** Whether a fleet could sortie, for all that the enemy knows: the wind is fair, and the Allies have a chit there (§5.12, §11.1). */
function maySortie(view: Waters, side: string, pack: Chart): boolean {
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
function isQuietBlockade(view: Waters, seat: string, pack: Chart): boolean {
  const blocks = afloat(view, pack);
  const isOnStation = ({ side, place }: Waters['contacts'][number]): boolean =>
    side === seat && place.kind === 'zone' && place.station !== 'offStation';
  return seat === 'british' && view.activation?.area === 'westIndies' && blocks.length > 0 && blocks.every(isOnStation);
}

const DONE = [{ type: 'done' }];

/** For play by post. Most changes of hands are the wind chits, on each of which both sides are asked (§9.2). */
export const standingOrders: StandingOrders = {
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
  titles: {
    idle: 'Pass a chit that finds none of my blocks afloat, and lets no fleet of mine sortie',
    stayInPort: 'Stay in port where none of my blocks is afloat. Lift this in a turn when you mean to sortie',
    holdCourse: 'Keep my destinations, and do not search for the enemy where that is a choice',
    blockade: 'Keep my West Indies blockades as they are while no enemy is afloat there',
    standOn: 'Stay in battle, take no bonus die against Full Sail, and keep station afterwards',
    damage: 'Leave weather damage, crippled ships and prizes to the computer',
    dockyard: 'Leave manpower, repairs and returning frigates to the computer',
    staff: 'Leave arrivals, merging, the length of a battle and spies to the computer',
  },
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
    nothingAfloat: { holds: hasNothingAfloat },
    nothingToMove: {
      holds: (view: Waters, seat, pack: Chart) => hasNothingAfloat(view, seat, pack) && !maySortie(view, seat, pack),
    },
    quietBlockade: { holds: isQuietBlockade },
  },
};
