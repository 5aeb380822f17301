import { selectionSettings, type SelectionSettings } from '../../../contract/selection';

const { method, unit, solver, sources, candidates, minDf } = selectionSettings.parse({
  target: { corpus: 'any' },
});

/** The choices behind the Settings button. Reference terms are a person's own typing, and are never reset. */
export const FOLDED_DEFAULTS = { method, unit, solver, sources, candidates, minDf };

export const countChanged = (settings: SelectionSettings): number =>
  Object.entries(FOLDED_DEFAULTS).filter(
    ([name, value]) => JSON.stringify(settings[name as keyof SelectionSettings]) !== JSON.stringify(value),
  ).length;
