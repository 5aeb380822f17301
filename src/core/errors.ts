/** A failure that a person can act on. Its message names the cause and is shown without a stack trace. */
export class InputError extends Error {
  override name = 'InputError';
}

export class Cancelled extends Error {
  override name = 'Cancelled';

  constructor() {
    super('Cancelled.');
  }
}

/** A project file that no longer holds together. The window answers it by offering a backup. */
export class DamagedProject extends InputError {
  override name = 'DamagedProject';

  constructor() {
    super(
      'The project file is damaged, and was left as it is. In the app, choose File ▸ Restore from Backup, or open it again to be offered its backups.',
    );
  }
}
