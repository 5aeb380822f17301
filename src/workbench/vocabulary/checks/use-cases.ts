import type { checkInputs } from '../../../contract/checks';
import type { UseCases } from '../../use-case';

export const CHECK_USE_CASES: UseCases<keyof typeof checkInputs> = {};
