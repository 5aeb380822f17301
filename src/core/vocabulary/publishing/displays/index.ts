import { alphabetical } from './alphabetical';
import { hierarchical } from './hierarchical';
import { permuted } from './permuted';

/** The displays of ANSI/NISO Z39.19. */
export const DISPLAYS = { alphabetical, hierarchical, permuted };
export type DisplayId = keyof typeof DISPLAYS;
