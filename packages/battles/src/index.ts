/**
 * Fights the battles of 1805: Sea of Glory and Sovereign of the Seas in Flying Colors.
 * @module battles
 */
import { type Converter, converter } from './converter.js';

export { autoplayCampaign, type Campaign, campaignOf, importCampaign } from './campaign.js';
export { type Converter, createConverter } from './converter.js';
export { defaultPack } from './pack/index.js';
export { type Pack, packSchema } from './pack/schema.js';
export type { BattleSeen } from './report.js';

/** The battle as a scenario of Flying Colors, by the default conversion. Its seats are the campaign's. */
export const scenarioFor: Converter['scenarioFor'] = converter.scenarioFor;
/** The referee's report, from the state or a view at the end of that scenario. */
export const reportFor: Converter['reportFor'] = converter.reportFor;
