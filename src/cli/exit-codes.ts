import { Failure } from '../contract/jobs';

export const EXIT = { failed: 1, wrongCall: 2, interrupted: 130 };

export const wrongCall = (message: string): Failure => new Failure({ kind: 'usage', message });
