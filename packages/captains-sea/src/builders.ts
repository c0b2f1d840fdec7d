import { type FrameBuilders, frameBuilders } from '@age-of-sail/core';
import type { CaptainsSea } from './types.js';

type Builders = FrameBuilders<CaptainsSea>;
const builders: Builders = frameBuilders();

/** A frame that asks nothing. */
export const procedure: Builders['procedure'] = builders.procedure;
/** A frame that asks one side one question. */
export const decision: Builders['decision'] = builders.decision;
/** A frame in which either side or both make a run of secret picks. */
export const sealed: Builders['sealed'] = builders.sealed;
