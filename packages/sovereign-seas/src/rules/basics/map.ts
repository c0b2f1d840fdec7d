import { defineRule } from '@age-of-sail/core/authoring';
import { areaId, portId } from '../../model/ids.js';
import { componentsOf } from '../../pack/components.js';
import type { Action, Cause, Context } from '../builders.js';

const parts = defineRule({
  sections: ['3.2'],
  refusals: {
    /** The map has no such sea area. */
    UNKNOWN_AREA: {},
    /** The map has no such port. */
    UNKNOWN_PORT: {},
    /** The area has no border with the squadron's own. */
    NOT_ADJACENT: { rule: '6.1', area: areaId },
    /** The port does not open on the squadron's area. */
    PORT_ELSEWHERE: { rule: '6.1', port: portId },
  },
});

/** The refusal of an action that names a place that is not on the map. It comes before any other. */
export function unknownPlace({ pack }: Context, action: Action): Cause | null {
  const components = componentsOf(pack);
  if ('area' in action && !components.has('area', action.area)) return 'UNKNOWN_AREA';
  return 'port' in action && !components.has('port', action.port) ? 'UNKNOWN_PORT' : null;
}

/** The world's sea areas and ports. Their borders are in the pack. */
export const map = parts.with();
