import type { Catalogue } from '@age-of-sail/core';
import { printedNames } from '@age-of-sail/core/authoring';
import { defaultPack } from '../../pack/index.js';

/** The English names of sides and nations, and those that the default pack prints. */
export const names: Catalogue = {
  'name.seat.england': 'England',
  'name.seat.europe': 'Europe',
  'name.side.england': 'England',
  'name.side.europe': 'Europe',
  'name.nation.england': 'England',
  'name.nation.france': 'France',
  'name.nation.spain': 'Spain',
  'name.nation.netherlands': 'Holland',
  'name.nation.russia': 'Russia',
  'name.nation.neutral': 'neutral',
  'name.nation.destroyed': 'destroyed',
  'unnamed.area': 'sea area',
  'unnamed.port': 'that port',
  'unnamed.ship': 'that ship',
  'unnamed.leader': 'that leader',
  'unnamed.admiral': 'that leader',
  'unnamed.squadron': 'squadron',
  ...printedNames('scenario', defaultPack.scenarios),
  ...printedNames('war', defaultPack.wars),
  ...printedNames('area', defaultPack.areas.list),
  ...printedNames('port', defaultPack.ports.list),
  ...printedNames('squadron', defaultPack.squadrons.list),
};
