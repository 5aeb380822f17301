import type { growthInputs } from '../../../contract/growth';
import type { UseCases } from '../../use-case';

export const GROWTH_USE_CASES: UseCases<keyof typeof growthInputs> = {};
