import { previewTraining } from './gold';
import { trainModel } from './train';
import { exportModel, readModel } from './transfer';
import { listModelChanges } from './vocabulary-changes';

export const MODEL_TASKS = {
  pool: { exportModel, listModelChanges, previewTraining, readModel, trainModel },
};
