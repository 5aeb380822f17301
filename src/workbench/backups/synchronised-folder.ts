import { access, realpath } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';

/** A service is known by the name that it gives its folder, or by what it keeps at the top of it. */
const SERVICES: { service: string; folder?: RegExp; marks?: string[] }[] = [
  { service: 'Dropbox', folder: /^(.+ )?Dropbox( \(.+\)|-[A-Z].*)?$/, marks: ['.dropbox.cache'] },
  { service: 'OneDrive', folder: /^OneDrive( - .+|-[A-Z].*)?$/ },
  { service: 'iCloud Drive', folder: /^(iCloud ?Drive|Mobile Documents)$/ },
  {
    service: 'Google Drive',
    folder: /^(Google ?Drive(-.+@.+)?|My Drive|Shared drives)$/,
    marks: ['.tmp.drivedownload', '.shortcut-targets-by-id'],
  },
  { service: 'Nextcloud', folder: /^Nextcloud(\d*|-.+@.+)$/, marks: ['.nextcloudsync.log'] },
  { service: 'ownCloud', folder: /^ownCloud\d*$/, marks: ['.owncloudsync.log'] },
  { service: 'Box', folder: /^(Box Sync|Box-Box)$/ },
  { service: 'Syncthing', marks: ['.stfolder'] },
  { service: 'pCloud', folder: /^pCloud ?Drive$/ },
  { service: 'Seafile', folder: /^(Seafile|SeaDrive)$/ },
  { service: 'Synology Drive', folder: /^SynologyDrive$/ },
  { service: 'a cloud service', folder: /^CloudStorage$/ },
];
/** Where macOS shows Desktop and Documents, if it keeps them in iCloud. */
const ICLOUD = 'Library/Mobile Documents/com~apple~CloudDocs';

const exists = (path: string): Promise<boolean> =>
  access(path).then(
    () => true,
    () => false,
  );

/** The service that appears to synchronise a file, which can damage a database while it is open. */
export async function synchronisingService(file: string): Promise<string | undefined> {
  // A new project has a folder, but no file yet.
  const start = await realpath(file).then(dirname, () => realpath(dirname(file)).catch(() => dirname(file)));
  for (let folder = start; folder !== dirname(folder); folder = dirname(folder)) {
    const name = basename(folder);
    for (const { service, folder: pattern, marks = [] } of SERVICES) {
      if (pattern?.test(name)) return service;
      for (const mark of marks) if (await exists(join(folder, mark))) return service;
    }
    if (['Desktop', 'Documents'].includes(name) && (await exists(join(dirname(folder), ICLOUD, name))))
      return 'iCloud Drive';
  }
  return undefined;
}
