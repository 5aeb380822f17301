import type { publishingInputs } from '../../../contract/publishing';
import type { UseCases } from '../../use-case';

export const PUBLISHING_USE_CASES: UseCases<keyof typeof publishingInputs> = {};
