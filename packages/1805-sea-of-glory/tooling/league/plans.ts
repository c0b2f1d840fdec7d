// Plans that a person could state in a line. Each names where its fleets go, and leaves the rest to the computer.
import { isMainForce, mainForceOf } from '../../src/computer/allied-plans.js';
import { enemiesOf } from '../../src/computer/enemy.js';
import type { Situation, Squadron, Stance } from '../../src/computer/situation.js';
import type { Side } from '../../src/model/terms.js';

/** A plan, for one seat in one scenario. */
export interface Plan extends Stance {
  readonly scenario: 'trafalgar' | 'campaign';
  readonly seat: Side;
  readonly title: string;
}

type Aim = NonNullable<Stance['aim']>;

const portOf = ({ place }: Squadron): string | null => (place.kind === 'port' ? place.port : null);

/** The first of some places that still has something for the squadron: ships to collect, a muster or a raid. */
function nextOf({ state }: Situation, squadron: Squadron, stops: readonly string[]): string | null {
  const isOpen = (id: string): boolean => {
    const goal = state.scenario.goals?.list.find((it) => it.id === id);
    if (goal?.kind === 'muster')
      return !state.mustered.includes(id) && state.date <= goal.until && squadron.ships.length >= goal.ships;
    const site = state.sites.find((it) => it.id === id);
    if (site) return !site.raided && !site.invaded;
    const passed = stops
      .slice(stops.indexOf(id) + 1)
      .some((it) => it === portOf(squadron) || state.mustered.includes(it));
    return !passed && id !== portOf(squadron) && (state.harbours[id]?.ships.length ?? 0) > 4;
  };
  const next = stops.find(isOpen) ?? null;
  const goal = state.scenario.goals?.list.find(({ id }) => id === next);
  return goal?.kind === 'muster' && state.date < goal.from ? null : next;
}

/** The main fleet makes for each in turn, and all other ships stay in port. */
const tour =
  (...stops: string[]): Aim =>
  (situation, squadron) =>
    isMainForce(situation, squadron) ? nextOf(situation, squadron, stops) : null;

/** Every squadron makes for each in turn. */
const rush =
  (...stops: string[]): Aim =>
  (situation, squadron) =>
    squadron.ships.length > 4 ? nextOf(situation, squadron, stops) : null;

/** All gather in a port, and sail together once they are so many. */
const gather =
  (port: string, ships: number, then: Aim): Aim =>
  (situation, squadron) => {
    const main = mainForceOf(situation);
    const hasSailed = main && main.place.kind !== 'port' && main.ships.length >= ships - 10;
    if (isMainForce(situation, squadron) && (hasSailed || squadron.ships.length >= ships))
      return then(situation, squadron);
    return portOf(squadron) === port || squadron.ships.length < 4 || hasSailed ? null : port;
  };

/** The port or hex of the largest Allied force that the British know of. */
const largestEnemy: Aim = (situation) => {
  const [largest] = enemiesOf(situation).toSorted((a, b) => b.ships * b.odds - a.ships * a.odds);
  return largest?.hex ? (largest.place.kind === 'sea' ? largest.hex.id : largest.hex.port) : null;
};

const nearestOf =
  (...posts: string[]): Aim =>
  ({ chart }, { place }) => {
    const from = chart.find('port' in place ? place.port : 'hex' in place ? place.hex : '');
    const away = (id: string): number => (from ? chart.distance(from, chart.find(id) ?? from) : 0);
    return posts.toSorted((a, b) => away(a) - away(b))[0];
  };

const plansOf = (scenario: Plan['scenario'], seat: Side, plans: Readonly<Record<string, Aim | Stance>>): Plan[] =>
  Object.entries(plans).map(([title, plan]) => ({
    scenario,
    seat,
    title,
    ...(typeof plan === 'function' ? { aim: plan, isBold: true } : plan),
  }));

/** The league. */
export const plans: readonly Plan[] = [
  ...plansOf('trafalgar', 'allied', {
    'Collect the Ferrol ships, enter Brest with 30, and raid Bantry Bay': tour('ferrol', 'brest', 'bantry-bay', '1501'),
    'Collect the Ferrol ships, enter Brest, and then pass the strait': tour(
      'ferrol',
      'brest',
      '1222',
      '1501',
      'bantry-bay',
    ),
    'Collect the Ferrol and Cadiz ships, pass the strait, and raid': tour(
      'ferrol',
      'cadiz',
      '1222',
      '1501',
      'bantry-bay',
    ),
    'Collect the Ferrol ships, and raid twice': tour('ferrol', 'bantry-bay', '1501'),
    'Land at Cadiz, collect every ship, pass the strait, and raid': tour(
      'cadiz',
      'ferrol',
      '1222',
      'bantry-bay',
      '1501',
    ),
    'Every squadron runs straight for the raids': rush('bantry-bay', '1501'),
    'Fight every British fleet': { manner: 'press' },
  }),
  ...plansOf('trafalgar', 'british', {
    'Every ship follows the largest Allied force': largestEnemy,
    'Hold the opening stations': () => null,
    'Guard Bantry Bay and the narrows': nearestOf('bantry-bay', '1501'),
    'All at Brest until its date is past, and then at Bantry Bay': ({ state }) =>
      state.date <= 23 ? 'brest' : 'bantry-bay',
    'Fight at any odds': { manner: 'press' },
  }),
  ...plansOf('campaign', 'allied', {
    'Gather 45 ships at Brest, and cross the Channel': gather('brest', 45, ({ pack }) => pack.sites.channel.hex),
    'Gather 35 ships at Cadiz, and raid everything': gather(
      'cadiz',
      35,
      tour('naples', 'malta', 'alexandria', 'bantry-bay', '1501'),
    ),
    'Every squadron raids the West Indies': rush('trinidad', 'barbados', 'antigua', 'bantry-bay', '1501'),
    'Stay in port until October, and then sail': {
      aim: ({ state }) => (state.date < 28 ? null : undefined),
      isBold: true,
    },
  }),
  ...plansOf('campaign', 'british', {
    'Hold the opening stations': () => null,
    'Guard the nearest site': nearestOf('bantry-bay', '1501', 'naples', 'malta', 'antigua'),
    'Every ship follows the largest Allied force': largestEnemy,
  }),
];
