import { join } from 'node:path';

/** A file under resources/, found from the built out/main/. */
export const resource = (path: string): string => join(import.meta.dirname, '../../resources', path);
