import { join } from 'node:path';
import { Workbench } from '../../src/workbench/workbench';
import { BUILT } from '../support/scratch';

export const open = (path: string, threads = 2) =>
  Workbench.open(path, { create: true, workerFile: join(BUILT, 'worker.js'), threads });

export async function withWorkbench<Result>(
  path: string,
  work: (workbench: Workbench) => Promise<Result>,
  threads = 2,
) {
  const workbench = open(path, threads);
  try {
    return await work(workbench);
  } finally {
    await workbench.close();
  }
}

export const where = (field: string, value: string) => [{ field, value }];

const SUBJECTS = [
  'raised bog',
  'cycle lane',
  'honey yield',
  'reading room',
  'water table',
  'bus stop',
  'brood nest',
];

/** Enough short, distinct records for several batches and several parts of a context. */
export const manyRecords = (count: number) =>
  Array.from({ length: count }, (_, i) => ({
    id: `r${i}`,
    text: `Survey ${i} found a ${SUBJECTS[i % 7]} near the ${SUBJECTS[(i * i) % 5]} at site${i % 97}. All rights are reserved.`,
    group: `g${i % 7}`,
  }));
