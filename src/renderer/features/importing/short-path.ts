import { fileName } from '../../components/format';

/** A file's path from the chosen folder on, since files in different subfolders may share a name. */
export function shortPath(file: string, chosen: string[]): string {
  const root = chosen.find((path) => file.startsWith(path));
  return root ? fileName(root) + file.slice(root.length) : file;
}
