// Where the British frigates are wanted.

import { isFleet } from '../model/blocks.js';
import type { Block, Place } from '../model/pieces.js';
import { isAfloat, isOff, offPort } from '../model/places.js';
import { hexAt, hexOf } from '../pack/waters.js';
import { once, voyage } from './situation.js';

/** The furthest that a frigate is sent. */
const FRIGATE_RANGE = 15;

/** A frigate shadows each contact, and the others watch the ports that no fleet does, or look under markers. */
export const frigatePostsOf = once((situation): ReadonlyMap<Block, Place> => {
  const { state, chart } = situation;
  const posts: Place[] = [];
  for (const { place } of state.contacts)
    if (isAfloat(place)) posts.push(place.kind === 'zone' ? offPort(place.port, 'inshore') : place);
  for (const port of chart.portHexes.keys()) {
    if (state.holders[port] === 'allied' && !state.blocks.some((it) => isOff(it.place, port) && isFleet(it)))
      posts.push(offPort(port, 'inshore'));
  }
  for (const { id, marker } of state.sites)
    if (marker === 'hidden' && chart.portHexes.has(id)) posts.push(offPort(id, 'loose'));
  const open = posts.map((post) => ({ post, hex: hexAt(situation, post), isFilled: false }));
  const bids = [];
  for (const block of state.blocks) {
    const from = block.kind === 'frigate' && hexOf(situation, block.place);
    if (!from) continue;
    for (const job of open) {
      const far = job.hex.map === from.map ? voyage(situation, from, job.hex) : Number.POSITIVE_INFINITY;
      if (far <= FRIGATE_RANGE) bids.push({ block, job, far });
    }
  }
  const given = new Map<Block, Place>();
  for (const { block, job } of bids.sort((a, b) => a.far - b.far)) {
    if (job.isFilled || given.has(block)) continue;
    job.isFilled = true;
    given.set(block, job.post);
  }
  return given;
});
