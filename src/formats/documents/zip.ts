import { isUtf8 } from 'node:buffer';
import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import yauzl, { type Entry, type ZipFile } from 'yauzl';
import { InputError } from '../../core/errors';
import { limitOf, LIMITS, mostUnpacked, tooDeep, UNPACKS_TOO_FAR } from '../../core/limits';
import { joinChunks } from '../files/bytes';
import { type StoredFile, unreadable } from './planned-file';
import { FileError, type Problem } from '../files/problem';
import { splitFileName } from '../files/file-names';
import { LITTER, sortByCodePoint } from '../files/walk';
import { codeOf } from '../wording';

/** Names are decoded here, since the library refuses a whole archive for one `..`, and nothing is written to disk. */
const OPTIONS = { decodeStrings: false, autoClose: false };
const DAMAGED = 'The zip archive is damaged or cut short. Download or copy it again.';
const UNPACK = 'Unpack the archive, and import its folder.';

/** What an archive and those within it may still take, in bytes. */
interface Allowance {
  unpacked: number;
  /** An archive within another is held in memory. */
  held: number;
}

/** The members of an archive, as if it were a folder. The library holds each to the size that it states. */
export async function* filesInZip(
  archive: StoredFile,
  allowance: Allowance = {
    unpacked: mostUnpacked(archive.size),
    held: LIMITS.wholeFileBytes,
  },
  depth = 0,
): AsyncGenerator<StoredFile | Problem> {
  let members: StoredFile[];
  try {
    if (depth > LIMITS.zipDepth) throw new InputError(`The archive ${tooDeep(LIMITS.zipDepth)}. ${UNPACK}`);
    members = await listMembers(archive, allowance);
  } catch (error) {
    return yield unreadable(archive.path, asDamage(error));
  }
  for (const member of members) {
    if (splitFileName(member.path).extension === 'zip') yield* filesInZip(member, allowance, depth + 1);
    else yield member;
  }
}

async function listMembers(archive: StoredFile, allowance: Allowance): Promise<StoredFile[]> {
  if (archive.isInArchive && (allowance.held -= archive.size) < 0)
    throw new InputError(
      `The archives within this one pass ${limitOf(LIMITS.wholeFileBytes, 'bytes')}. ${UNPACK}`,
    );
  const bytes = archive.isInArchive ? await joinChunks(archive.chunks()) : undefined;
  // Opened for each member, so that a folder of archives holds no files open.
  const open = (): Promise<ZipFile> =>
    bytes ? yauzl.fromBufferPromise(bytes, OPTIONS) : yauzl.openPromise(archive.path, OPTIONS);

  const zip = await open();
  if (zip.entryCount > LIMITS.zipMembers) {
    zip.close();
    throw new InputError(`The archive holds more than ${limitOf(LIMITS.zipMembers, 'files')}. ${UNPACK}`);
  }
  const entries = await Array.fromAsync(zip.eachEntry()).finally(() => zip.close());
  const size = entries.reduce((sum, { uncompressedSize }) => sum + uncompressedSize, 0);
  if (size > allowance.unpacked) {
    throw new InputError(`The archive ${UNPACKS_TOO_FAR}. If it is genuine, unpack it first.`);
  }
  allowance.unpacked -= size;

  const above = archive.folders ? [...archive.folders, splitFileName(archive.path).name] : [];
  const named = entries.flatMap((entry) => {
    const name = nameOf(entry);
    const parts = name.split('/').filter((part) => !/^\.{0,2}$/.test(part));
    return name.endsWith('/') || parts.length === 0 || parts.some((part) => LITTER.test(part))
      ? []
      : [{ entry, parts }];
  });
  return sortByCodePoint(named, ({ parts }) => parts.join('\0')).map(({ entry, parts }) => ({
    path: join(archive.path, parts.join('/')),
    folders: [...above, ...parts.slice(0, -1)],
    size: entry.uncompressedSize,
    isInArchive: true,
    chunks: () => readMember(open, entry),
  }));
}

/** macOS writes UTF-8 without saying so. */
function nameOf({ fileNameRaw, generalPurposeBitFlag, extraFields }: Entry): string {
  const UTF8_FLAG = 0x800;
  const flags = generalPurposeBitFlag | (isUtf8(fileNameRaw) ? UTF8_FLAG : 0);
  return yauzl.getFileNameLowLevel(flags, fileNameRaw, extraFields, false);
}

async function* readMember(open: () => Promise<ZipFile>, entry: Entry): AsyncGenerator<Uint8Array> {
  if (entry.isEncrypted())
    throw new FileError(`The archive needs a password. ${UNPACK}`, { cause: 'password' });
  if (!entry.canDecodeFileData())
    throw new InputError(`The file is packed in a way that Headword cannot read. ${UNPACK}`);
  let zip: ZipFile | undefined;
  try {
    zip = await open();
    let checksum = 0;
    // The last chunk waits for the checksum, so that nothing of a short, damaged file is imported.
    let last: Buffer | undefined;
    for await (const chunk of await zip.openReadStreamPromise(entry)) {
      if (last) yield last;
      checksum = crc32((last = chunk as Buffer), checksum);
    }
    if (checksum !== entry.crc32) throw new InputError(DAMAGED);
    if (last) yield last;
  } catch (error) {
    throw asDamage(error);
  } finally {
    zip?.close();
  }
}

const asDamage = (error: unknown): unknown =>
  error instanceof InputError || /^E[A-Z]+$/.test(codeOf(error)) ? error : new InputError(DAMAGED);
