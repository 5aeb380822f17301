import { z } from 'zod';

export const PROJECT_EXTENSION = 'headword';

export const isProjectPath = (path: string): boolean => path.toLowerCase().endsWith(`.${PROJECT_EXTENSION}`);

/** The window starts with a screenful of keywords. */
export const STARTING_K = 30;

/** The input of a call that gives part of a list. */
export const page = { offset: z.int().min(0), limit: z.int().min(1).max(500) };

/** Files that can only be vocabularies. A spreadsheet or a text file could also be documents. */
export const isRdfPath = (path: string): boolean => /\.(ttl|rdf|owl|skos|nt|n3|jsonld)(\.gz)?$/i.test(path);
