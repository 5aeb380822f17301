import type { z } from 'zod';
import type { JobOptions } from '../contract/jobs';
import type { WorkbenchCall, workbenchInputs, WorkbenchOutputs } from '../contract/workbench';
import type { Services } from './services';

/** A call's input once it is validated. */
export type Parsed<Name extends WorkbenchCall> = z.output<(typeof workbenchInputs)[Name]>;

export type UseCase<Name extends WorkbenchCall> = (
  input: Parsed<Name>,
  services: Services,
  job: JobOptions,
) => WorkbenchOutputs[Name] | Promise<WorkbenchOutputs[Name]>;

export type UseCases<Names extends WorkbenchCall> = { [Name in Names]: UseCase<Name> };
