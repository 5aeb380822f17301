export * from './memory.as';
export { indexUnits } from './postings.as';
export { cover, coverageBound, coverageGain, summariseNeeds, sumAboveLevel } from './coverage.as';
export { facilityBound, facilityGain, firstFacilityBound, openFacility } from './facility.as';
export { buildAhead } from './rows.as';
export { inflow } from './graph.as';
export { prefetched } from './together.as';
