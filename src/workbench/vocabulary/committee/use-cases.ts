import type { committeeInputs } from '../../../contract/committee';
import type { UseCases } from '../../use-case';

export const COMMITTEE_USE_CASES: UseCases<keyof typeof committeeInputs> = {};
