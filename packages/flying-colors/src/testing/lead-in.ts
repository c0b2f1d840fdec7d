// A moment inside a procedure is reached by play: first the order that opens it, and then what the layout has `since`.

import type { Engine } from '@age-of-sail/core';
import { type Report, sameJson } from '@age-of-sail/core/authoring';
import type { FlyingColors } from '../game.js';
import { BROADSIDES } from '../model/compass.js';
import type { Action, State } from '../rules/index.js';
import type { Layout } from './schema.js';

type Chosen = NonNullable<Layout['since']>[number];

/** How many of each layout's picks have been played. */
const played = new WeakMap<Layout, number>();

/** The order that opens a layout's moment, if it has one. */
function openingOf({ at, target, guns }: Layout): Chosen | null {
  if (at === 'tack') return { type: 'tack' };
  if (at === 'grapple') return { type: 'grapple', ...(target && { target }) };
  return at === 'defensiveFire' || at === 'aim'
    ? { type: 'fire', ...(target && { target }), ...(guns && { guns }) }
    : null;
}

function offerFor(on: Engine<FlyingColors>, state: State, pick: Chosen): Action | undefined {
  const fields = Object.entries(pick);
  return on
    .pendingDecisions(state)
    .flatMap(({ player }) => on.legalActions(state, player))
    .find((offer) => fields.every(([key, value]) => sameJson(value, Reflect.get(offer, key))));
}

/** Why the acting ship cannot give the order that opens a moment. */
function faultOf(on: Engine<FlyingColors>, state: State, pick: Chosen): string {
  const order = { ...pick, player: on.pendingDecisions(state)[0]?.player, ship: state.activation?.ship };
  const tries = pick.type === 'fire' ? BROADSIDES.map((guns) => ({ guns, ...order })) : [order];
  const refusals = tries.map((it) => on.checkAction(state, it));
  const refusal = refusals.find((it) => it?.code !== 'OUT_OF_ARC') ?? refusals[0];
  return refusal && refusal.code !== 'MALFORMED_ACTION'
    ? refusal.message
    : `she has nobody to ${pick.type === 'fire' ? 'fire at' : pick.type}`;
}

/** The next action on the way to a layout's moment, or `null` once it has come. */
export function leadIn(layout: Layout, state: State, on: Engine<FlyingColors>, report: Report): Action | null {
  const opening = openingOf(layout);
  const picks = [...(opening ? [opening] : []), ...(layout.since ?? [])];
  if (picks.length === 0) return null;
  const done = played.get(layout) ?? 0;
  const [asked] = on.pendingDecisions(state);
  if (opening && done === 1) {
    if (layout.at === 'aim' && asked?.kind === 'defensiveFire') return on.assumedAnswer(state);
    if (layout.at === 'defensiveFire' && asked?.kind !== 'defensiveFire')
      report(['at'], 'cannot be reached: no ship could answer her');
  }
  const pick = picks[done];
  if (!pick) return null;
  const offer = offerFor(on, state, pick);
  if (offer) played.set(layout, done + 1);
  const action = offer ?? on.assumedAnswer(state);
  if (action) return action;
  if (pick === opening) report([layout.target ? 'target' : 'at'], `cannot be reached: ${faultOf(on, state, pick)}`);
  else
    report(
      ['since', done - (opening ? 1 : 0)],
      `is not on offer: ${asked ? `the question is "${asked.prompt}"` : 'the game is over'}`,
    );
  return null;
}
