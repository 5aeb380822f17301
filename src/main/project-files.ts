import { access } from 'node:fs/promises';
import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';
import { isProjectPath, PROJECT_EXTENSION } from '../contract/conventions';
import type { ProjectFile } from '../contract/shell';

export function projectFile(path: string): ProjectFile {
  const name = basename(path);
  return { path, name: isProjectPath(name) ? name.slice(0, -PROJECT_EXTENSION.length - 1) : name };
}

export const withProjectExtension = (path: string): string =>
  isProjectPath(path) ? path : `${path}.${PROJECT_EXTENSION}`;

/** Makes any text fit to suggest as a file's name, on every system. */
export function safeFileName(text: string): string {
  const name = text.replace(/[\p{Cc}\s<>:"/\\|?*]+/gu, ' ').replace(/^[. ]+/, '');
  return [...name].slice(0, 60).join('').trim() || 'Untitled';
}

export const exists = (path: string): Promise<boolean> =>
  access(path).then(
    () => true,
    () => false,
  );

export function projectArgument(argv: string[]): string | undefined {
  const project = argv.findLast((argument) => !argument.startsWith('-') && isProjectPath(argument));
  // A Linux desktop may hand over a double-clicked file as a URL.
  return project?.startsWith('file:///') ? fileURLToPath(project) : project;
}
