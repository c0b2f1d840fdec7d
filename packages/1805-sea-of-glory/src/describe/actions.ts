import { countOf } from '@age-of-sail/core/authoring';
import type { Pack } from '../pack/schema.js';
import type { Order } from '../types.js';
import type { View } from '../view-schema.js';
import { COMBAT, type Names, namesOf, SAIL, STATION } from './names.js';

type Sentences = { readonly [Type in Order['type']]: (action: Order<Type>, names: Names, view: View) => string };

const WAYS = {
  port: 'Enter the port',
  inshore: 'Take station Inshore',
  loose: 'Take station on Loose Blockade',
  sea: 'Stand out to sea',
} as const;

function activate({ block, course }: Order<'activate'>, names: Names, view: View): string {
  const name = names.block(block);
  if (course === null) return `Move ${name}`;
  if (view.blocks.find(({ id }) => id === block)?.kind !== 'fog')
    return `Move ${name}, now bound for ${names.port(course)}`;
  return `Move ${name}, ${course === 'closest' ? 'laid face down' : 'stood up again'}`;
}

const SENTENCES: Sentences = {
  done: () => 'Done',
  station: ({ block, station }, names) => `Set ${names.block(block)} ${STATION[station]}`,
  chooseWaters: ({ zone }, names) => `Start the next frigate in this zone: ${names.zone(zone)}`,
  post: ({ block, place }, names) => `Place ${names.block(block)} at ${names.place(place)}`,
  man: ({ ship }, names) => `Man ${names.ship(ship)}`,
  repair: ({ ship, administrator }, names) => `Repair ${names.ship(ship)}${administrator ? ' within the fleet' : ''}`,
  prepare: ({ block, port }, names) =>
    port ? `Make ${names.block(block)} ready at ${names.port(port)}` : `Advance ${names.block(block)} one space`,
  provision: ({ port, maySortie }, names) => `Place May ${maySortie ? '' : 'Not '}Sortie on ${names.port(port)}`,
  setConseil: ({ box, marker }, names) => `Put ${names.port(marker)} in box ${'ABCD'.charAt(box)}`,
  land: ({ block }, names) => `Bring in ${names.block(block)}`,
  activate,
  sortie: ({ port, block }, names) => `Sortie from ${names.port(port)} with ${block ? names.block(block) : 'a fleet'}`,
  transfer: ({ port }, names) => `Send ships along the coast from ${names.port(port)}`,
  split: ({ block }, names) => `Divide ${names.block(block)}`,
  sendHome: ({ block, port }, names) => `Send crippled ships of ${names.block(block)} to ${names.port(port)}`,
  pickShip: ({ ship }, names) => `Add ${names.ship(ship)}`,
  pickSound: () => 'Add every undamaged ship',
  pickAdmiral: ({ admiral }, names) => `Add Admiral ${names.admiral(admiral)}`,
  nameFleet: ({ block }, names) => `Name the new fleet ${names.block(block)}`,
  putToSea: ({ destination }, names) => `Put to sea${destination ? ` for ${names.port(destination)}` : ''}`,
  sail: ({ hex }) => `Sail to hex ${hex}`,
  declare: ({ to }) => WAYS[to],
  halt: () => 'Halt here',
  shuffle: () => 'Shuffle with the blocks here',
  steer: ({ block, destination }, names) =>
    destination
      ? `Steer ${names.block(block)} for ${names.port(destination)}`
      : `Keep the course of ${names.block(block)}`,
  decoy: ({ block }, names) => `Raise fog beside ${names.block(block)}, and move both`,
  raiseFog: ({ count }) => (count === 0 ? 'Add no fog' : `Add ${countOf(count, 'Fog of War block')}`),
  patrol: ({ hex }) => `Search hex ${hex} with the North Sea Fleet`,
  inspect: ({ site }, names) => `Turn over the Raided? marker at ${names.port(site)}`,
  searchNext: ({ place }, names) =>
    `Search ${place.kind === 'zone' ? `the patrol zone from ${names.place(place)}` : names.place(place)} next`,
  search: ({ block }, names) => `Search with ${names.block(block)}`,
  merge: ({ block, into }, names) => `Merge ${names.block(block)} into ${names.block(into)}`,
  suffer: ({ ship }, names) => `Put the hit on ${names.ship(ship)}`,
  loseFrigate: ({ block }, names) => `Give up ${names.block(block)}`,
  takeGauge: ({ windward, catchAtAnchor }) =>
    `Take the ${windward ? 'windward' : 'leeward'} side${catchAtAnchor ? ' and catch the enemy at anchor' : ''}`,
  engage: () => 'Engage',
  deny: () => 'Deny battle',
  adjustDay: ({ by }) =>
    by === 0 ? 'Leave the day as it is' : `${by > 0 ? 'Lengthen' : 'Shorten'} the day by ${Math.abs(by)}`,
  signal: ({ tactic, sail }, names) => `Signal ${names.tactic(tactic)}, ${SAIL[sail]}`,
  chooseCombat: ({ combat }) => `Choose ${COMBAT[combat]}`,
  fireHigh: ({ take }) => (take ? 'Take the bonus die, and wreck nothing' : 'Decline the bonus die'),
  hit: ({ ship }, names) => `Hit ${names.ship(ship)}`,
  standOn: () => 'Stay in the battle',
  breakOff: () => 'Break off',
  flee: () => 'Make a precipitous withdrawal',
  assignPrize: ({ ship, block }, names) => `Give ${names.ship(ship)} to ${names.block(block)}`,
  standOut: ({ block }, names) => `Put ${names.block(block)} At Sea`,
  raid: ({ block }, names) => `Raid with ${names.block(block)}`,
  invade: ({ block }, names) => `Invade with ${names.block(block)}`,
  cross: () => 'Attempt the Channel crossing',
  negotiate: ({ admiral }, names) => `Send ${names.admiral(admiral)} to treat with Algiers`,
  claimDirective: () => "Claim the Emperor's Directive",
  spy: ({ place }, names) => `Spy on ${names.place(place)}`,
  spyRaid: ({ site }, names) => `Learn the truth of the raid on ${names.port(site)}`,
  spyProvisions: ({ port }, names) => `Learn the provisions of ${names.port(port)}`,
  bombard: ({ port }, names) => `Fire the rockets into ${names.port(port)}`,
  removeFog: ({ block }, names) => `Remove ${names.block(block)}`,
  scuttle: ({ ship }, names) => `Scuttle the prize ${names.ship(ship)}`,
  claim: ({ order }, names) => `Claim success in ${names.order(order)}`,
};

/** An action in one sentence. */
export function describeAction(view: View, action: Order, pack: Pack): string {
  const sentence = SENTENCES[action.type] as (action: Order, names: Names, view: View) => string;
  return `${sentence(action, namesOf(pack), view)}.`;
}
