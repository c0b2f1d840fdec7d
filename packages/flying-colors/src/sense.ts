// Is a well-formed state possible?
import { idsOf, type Report, reportRepeats, reportUnknownIds, sameJson, within } from '@age-of-sail/core';
import { checkCondition, checkLink, checkPlaces, checkTow } from './fleet/sense.js';
import { findShip } from './fleet/ships.js';
import type { Context, Frame, State } from './types.js';

/** The frames that belong inside a ship's activation, and so lie above its frame. */
const WITHIN_ACTIVATION: ReadonlySet<Frame['kind']> = new Set([
  ...(['tackRoll', 'passage', 'evasion', 'evasionRoll', 'passageSettled', 'grappleFire', 'grappleRoll'] as const),
  ...([
    'defensiveFire',
    'opportunityFire',
    'asSheBears',
    'aim',
    'shot',
    'exchange',
    'transfer',
    'newFlagship',
  ] as const),
]);

/** The frames that lead to the next ship's activation. */
const BEFORE_ACTIVATION: ReadonlySet<Frame['kind']> = new Set([
  ...(['turn', 'turnEnd', 'initiative', 'activationChoice', 'commandActivation', 'activationStart'] as const),
  ...(['cardRound', 'orderChoice', 'cardActivation'] as const),
]);

function checkIds(state: State, report: Report): void {
  const { ships, commanders, sides, links, orders, activation, effects, agenda, initiative, battle } = state;
  const fields = (names: string, ids: readonly string[]) => {
    const known = new Set(ids);
    return Object.fromEntries(names.split(' ').map((name) => [name, known]));
  };
  reportRepeats(idsOf(ships), within(report, 'ships'));
  reportRepeats(idsOf(commanders), within(report, 'commanders'));
  reportRepeats(idsOf(sides), within(report, 'sides'));
  if (!sameJson(battle.roster, idsOf(ships))) report(['battle', 'roster'], 'must list the ids of the ships, in order');
  if (!sameJson(state.players.toSorted(), sides.map(({ seat }) => seat).sort()))
    report(['sides'], 'must have one seat each');
  reportUnknownIds(
    { ships, commanders, links, orders, activation, effects, agenda, initiative, battle: { special: battle.special } },
    {
      ...fields(
        'ship ships members target only by command tows towedBy provokedBy entered raked balked grappling',
        idsOf(ships),
      ),
      ...fields('side about initiative mustTakePrize', idsOf(sides)),
      ...fields('commander transfers', idsOf(commanders)),
      ...fields('seat', state.players),
    },
    report,
  );
}

function checkFleets(state: State, report: Report): void {
  const { ships, links, commanders, battle, options, activation } = state;
  const listed = ships.map((ship, index) => ({ ship, path: ['ships', index] }));
  const find = (id: string) => findShip(state, id);
  for (const entry of listed) {
    checkCondition(entry, report);
    checkTow(entry, find, report);
  }
  const mover = activation && activation.entered !== null ? activation.ship : null;
  checkPlaces(listed, battle.chart, !options.endOfTheWorld, mover, report);
  for (const [index, link] of links.entries()) checkLink(link.ships, find, within(report, 'links', index));
  reportRepeats(
    links.map((link) => JSON.stringify(link.ships.toSorted())),
    within(report, 'links'),
    'pair',
  );
  commanders.forEach(({ ship, side, lost }, index) => {
    if (!lost && find(ship)?.side !== side) report(['commanders', index, 'ship'], 'is not a ship of his side');
  });
}

function checkCards({ sides, hands }: State, report: Report): void {
  sides.forEach(({ played, card }, index) => {
    const { held = [], discarded = [] } = hands[index] ?? {};
    const cards = [...held, ...discarded, ...played, ...(card === null ? [] : [card])];
    if (new Set(cards).size < cards.length) report(['hands', index], 'has a card that is in two places');
  });
}

function checkFrame(state: State, frame: Frame, below: readonly Frame[]): string | null {
  const isIn = (kind: Frame['kind']): boolean => below.some((it) => it.kind === kind);
  const needsMover = WITHIN_ACTIVATION.has(frame.kind) || (frame.kind === 'cardWindow' && frame.moment === 'step');
  if (needsMover && !isIn('activation')) return 'is part of an activation, but none is under way';
  if (frame.kind === 'activation' && (!state.activation || isIn('activation')))
    return 'must be the one activation under way';
  if (BEFORE_ACTIVATION.has(frame.kind) && isIn('activation')) return 'starts an activation inside another';
  if (frame.kind === 'strays' && frame.next >= frame.ships.length) return 'is past the end of its ships';
  if (
    frame.kind === 'allotment' &&
    (!isIn('boarding') || frame.ships.length === 0 || frame.strength < frame.ships.length)
  ) {
    return 'must split a strength between the enemies of a boarding ship';
  }
  const isFight = frame.kind === 'melee' || frame.kind === 'meleeLoss';
  return isFight && frame.parties.length === 0 ? 'has no attacker' : null;
}

function checkAgenda(state: State, report: Report): void {
  const { agenda, activation } = state;
  if (agenda[0] && agenda[0].kind !== 'turn' && agenda[0].kind !== 'turnEnd')
    report(['agenda', 0], 'must carry the game on to the next turn');
  if (activation && !state.outcome && !agenda.some(({ kind }) => kind === 'activation'))
    report(['activation'], 'is not on the agenda');
  const below: Frame[] = [];
  agenda.forEach((frame, index) => {
    const fault = checkFrame(state, frame, below);
    if (fault) report(['agenda', index], fault);
    if (!below.some(({ kind }) => kind === frame.kind)) below.push(frame);
  });
}

/** Reports what is impossible in a well-formed state. */
export function checkState({ state }: Context, report: Report): void {
  checkIds(state, report);
  checkFleets(state, report);
  checkCards(state, report);
  checkAgenda(state, report);
}
