export const formatCount = (count: number): string => count.toLocaleString('en');

/** A value from a file, cut short and made safe to print in a message. */
export function quote(value: string): string {
  const shown = value.length > 60 ? `${value.slice(0, 60).toWellFormed()}…` : value;
  return `"${shown.replace(/\p{Cc}/gu, ' ')}"`;
}

export function quoteAll(values: string[]): string {
  const shown = values.slice(0, 30).map(quote).join(', ');
  return values.length > 30 ? `${shown} and ${formatCount(values.length - 30)} more` : shown || 'none';
}

/** A parser's own message may repeat a name of any length. */
export const withoutLongWords = (message: string): string =>
  message.replace(/\S+/g, (word) =>
    word.length > 300 ? `${word.slice(0, 60).toWellFormed()}…${word.slice(-2).toWellFormed()}` : word,
  );

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'part of its path is a file, not a folder',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied, or another program has it open',
  EBUSY: 'another program has it open',
  ELOOP: 'it is a link that leads back to itself',
  ENAMETOOLONG: 'its name is too long',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EDQUOT: 'your share of the disk is full',
  EFBIG: 'it would be larger than the disk allows a file to be',
  EIO: 'the disk reported a fault',
};

export const codeOf = (error: unknown): string => (error as NodeJS.ErrnoException | null)?.code ?? '';

/** Why a file operation failed, as a clause in plain words. */
export function causeOf(error: unknown): string {
  return CAUSES[codeOf(error)] ?? (error instanceof Error ? error.message : String(error));
}
