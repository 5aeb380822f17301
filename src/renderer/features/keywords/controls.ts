import type { SelectionSettings } from '../../../contract/selection';
import type { Draft } from './useDraft';

export interface ControlProps {
  settings: SelectionSettings;
  change: Draft['change'];
  /** True while a saved run is shown: its settings can be read but not changed. */
  locked: boolean;
}
