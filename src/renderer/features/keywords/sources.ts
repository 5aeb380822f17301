import { selectionSettings, type Selection, type SelectionSource } from '../../../contract/selection';

/** Evidence does not depend on how terms are ranked, so moving a slider need not fetch it again. */
export function evidenceSource({ settings }: Selection): SelectionSource {
  const { method, k, lambda, solver, reference, referenceList } = selectionSettings.parse({
    target: settings.target,
  });
  return { settings: { ...settings, method, k, lambda, solver, reference, referenceList } };
}
