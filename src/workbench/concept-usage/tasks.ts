import { exclusionsCovering, listExclusions, planExclusion } from './excluding';

export const USAGE_TASKS = {
  editor: { exclusionsCovering, listExclusions, planExclusion },
};
