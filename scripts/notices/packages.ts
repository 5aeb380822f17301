import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';

export interface Manifest {
  name: string;
  version: string;
  license?: string;
  author?: string | { name?: string };
  dependencies?: Record<string, string>;
  optionalDependencies?: Record<string, string>;
}

export const manifestOf = (folder: string): Manifest =>
  JSON.parse(fs.readFileSync(path.join(folder, 'package.json'), 'utf8'));

/** The folder of the package that a bundled module comes from, unless it is Headword's own. */
export const packageOfModule = (id: string): string | undefined =>
  /^\0?(.*[\\/]node_modules[\\/](?:@[^\\/]+[\\/])?[^\\/]+)[\\/]/.exec(id)?.[1];

/** Searches the folders, since `exports` often hides a package's manifest from `resolve`. */
export function findPackage(name: string, from: string): string | undefined {
  // The slash keeps a package such as `buffer` from being taken for Node's own module.
  const folder = createRequire(path.join(from, 'package.json'))
    .resolve.paths(`${name}/`)
    ?.map((modules) => path.join(modules, name))
    .find((each) => fs.existsSync(path.join(each, 'package.json')));
  return folder && fs.realpathSync(folder);
}

/** The folders of all that a package needs at run time, however indirectly. Its own optional needs are left out. */
export function dependenciesOf(root: string): string[] {
  const folders = new Set([root]);
  for (const folder of folders) {
    const { dependencies = {}, optionalDependencies = {} } = manifestOf(folder);
    for (const name of Object.keys({ ...dependencies, ...(folder === root ? {} : optionalDependencies) })) {
      const found = findPackage(name, folder);
      if (found) folders.add(found);
      else if (!(name in optionalDependencies)) throw new Error(`${name} is not installed. Run \`npm ci\`.`);
    }
  }
  return [...folders].slice(1);
}
