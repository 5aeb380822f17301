import { InputError } from '../../core/errors';

/** Why a whole file gave nothing, where that is more particular than "unreadable". */
export type Cause = 'password' | 'no-text' | 'other-type';

export interface Problem {
  file: string;
  line?: number;
  severity: 'error' | 'warning';
  message: string;
  cause?: Cause;
  /** The choice that would help if the file were imported again. */
  remedy?: 'encoding' | 'columns' | 'date-order';
}

/** Ends the reading of a file, for a reason that the report or the preview can act on. */
export class FileError extends InputError {
  readonly details: Pick<Problem, 'cause' | 'remedy'>;

  constructor(message: string, details: FileError['details']) {
    super(message);
    this.details = details;
  }
}
