import { resolve } from 'node:path';
import type { DocumentRecord } from '../../../core/record';
import { chooseFormat } from '../choose-format';
import { findDois } from '../../fields/doi';
import { pathWithoutExtension } from '../gold-files';
import { formatsOf } from '../plan-files';
import type { PlannedFile } from '../planned-file';
import type { ReadItem, ReadRecord } from '../read-file';
import { splitFileName } from '../../files/file-names';
import { lettersOf } from '../../texts/full-text';
import { attachmentOnDisk, attachmentsOf, resolveAttachment } from './attachments';

/** In letters. `Editorial` tells no two documents apart. */
const SHORTEST_TITLE = 12;
/** A record with more text than this has its full text already. */
const LONGEST_ABSTRACT = 20_000;

export interface Matches {
  /** By `keyOf` their records. */
  pdfs: Map<string, PlannedFile>;
  /** Those that fit several records, or fit one as well as another PDF does. */
  ambiguous: Set<PlannedFile>;
}

export interface Matching {
  read(records: PlannedFile): AsyncIterable<ReadItem[]>;
  /** Reads a PDF's first page. */
  glance(pdf: PlannedFile): Promise<ReadItem[]>;
  /** Throws once the job is cancelled. */
  progress(done: number): void;
}

interface Identity {
  doi: string;
  title: string;
}

/** What is kept of a record while its PDF is looked for. */
interface Seeker extends Identity {
  key: string;
  id: string;
  file: string;
  attachments: string[];
  /** The only record of its file. */
  isAlone: boolean;
}

export const keyOf = ({ record, origin }: ReadRecord): string => `${origin.file}\0${record.id}`;
export const lacksFullText = ({ text }: DocumentRecord): boolean => text.length <= LONGEST_ABSTRACT;

function identityOf({ title, fields }: DocumentRecord): Identity {
  const doi = Object.entries(fields).find(([name]) => name.toLowerCase() === 'doi')?.[1] ?? '';
  const letters = lettersOf(title);
  return { doi: findDois(String(doi))[0] ?? '', title: letters.length < SHORTEST_TITLE ? '' : letters };
}

/** Finds, among an import's files, the PDF of each record. The surer ways go first, and none guesses between two. */
export async function matchPdfs(
  files: PlannedFile[],
  { read, glance, progress }: Matching,
): Promise<Matches> {
  const matches: Matches = { pdfs: new Map(), ambiguous: new Set() };
  let pdfs = files.filter(({ extension }) => extension === 'pdf');
  if (pdfs.length === 0) return matches;
  let seekers = await findSeekers(files, read, () => progress(0));

  function leaveUnmatched(): void {
    const taken = new Set(matches.pdfs.values());
    pdfs = pdfs.filter((pdf) => !taken.has(pdf));
    seekers = seekers.filter(({ key }) => !matches.pdfs.has(key));
  }
  function matchBy(
    ofRecord: (seeker: Seeker) => string,
    ofPdf: (pdf: PlannedFile) => string,
    agree: (seeker: Seeker, pdf: PlannedFile) => boolean = () => true,
  ): void {
    const records = Map.groupBy(seekers, ofRecord);
    for (const [value, alike] of Map.groupBy(pdfs, ofPdf)) {
      const owners = value ? records.get(value) : undefined;
      if (!owners) continue;
      if (owners.length + alike.length > 2) for (const pdf of alike) matches.ambiguous.add(pdf);
      else if (agree(owners[0], alike[0])) matches.pdfs.set(owners[0].key, alike[0]);
    }
    leaveUnmatched();
  }

  await matchByPath(seekers, pdfs, matches, () => progress(0));
  leaveUnmatched();
  const nameOf = ({ path }: PlannedFile): string => splitFileName(path).name.normalize().toLowerCase();
  matchBy(
    ({ file, isAlone }) => (isAlone ? pathWithoutExtension(file) : ''),
    ({ path }) => pathWithoutExtension(path),
  );
  matchBy(({ id }) => id.normalize().toLowerCase(), nameOf);
  matchBy(
    ({ doi }) => lettersOf(doi),
    (pdf) => lettersOf(nameOf(pdf).replaceAll('%2f', '')),
  );
  matchBy(
    ({ title }) => title,
    (pdf) => lettersOf(nameOf(pdf)),
  );
  if (!seekers.some(({ doi, title }) => doi || title)) return matches;

  const seen = new Map<PlannedFile, Identity>();
  let glanced = 0;
  await Promise.all(
    pdfs.map(async (pdf) => {
      for (const item of await glance(pdf)) if ('record' in item) seen.set(pdf, identityOf(item.record));
      progress(++glanced / pdfs.length);
    }),
  );
  matchBy(
    ({ doi }) => doi,
    (pdf) => seen.get(pdf)?.doi ?? '',
  );
  // With two different DOIs, one title is of two works or two versions.
  matchBy(
    ({ title }) => title,
    (pdf) => seen.get(pdf)?.title ?? '',
    ({ doi }, pdf) => !doi || !seen.get(pdf)?.doi,
  );
  return matches;
}

async function findSeekers(
  files: PlannedFile[],
  read: Matching['read'],
  keepAlive: () => void,
): Promise<Seeker[]> {
  const seekers: Seeker[] = [];
  for (const file of files) {
    keepAlive();
    if (formatsOf(file.extension).every(({ holds }) => holds === 'document')) continue;
    const format = await chooseFormat(file.open()).catch(() => undefined);
    if (!format || format.holds === 'document') continue;
    const first = seekers.length;
    for await (const items of read(file)) {
      keepAlive();
      for (const item of items) {
        if (!('record' in item) || !lacksFullText(item.record)) continue;
        const { record } = item;
        const names = {
          key: keyOf(item),
          id: record.id,
          file: file.path,
          attachments: attachmentsOf(record),
        };
        seekers.push({ ...names, ...identityOf(record), isAlone: false });
      }
    }
    if (seekers.length === first + 1) seekers[first].isAlone = true;
  }
  return seekers;
}

/** `a/b/c.pdf`, `b/c.pdf` and `c.pdf`. */
function endingsOf(path: string): string[] {
  const parts = path
    .normalize()
    .toLowerCase()
    .split(/[\\/]+/)
    .slice(-20);
  return parts.map((_, index) => parts.slice(index).join('/'));
}

/** A path from another computer still ends as the file's own does. The longest such ending wins. */
async function matchByPath(
  seekers: Seeker[],
  pdfs: PlannedFile[],
  matches: Matches,
  keepAlive: () => void,
): Promise<void> {
  const byEnding = Map.groupBy(
    pdfs.flatMap((pdf) => endingsOf(resolve(pdf.path)).map((ending) => ({ ending, pdf }))),
    ({ ending }) => ending,
  );
  const claims: { key: string; pdf: PlannedFile; path: string; length: number }[] = [];
  const crowded = new Set<string>();
  for (const { key, file, attachments } of seekers) {
    for (const named of attachments) {
      keepAlive();
      const path = resolveAttachment(file, named);
      const ending = endingsOf(path).find((ending) => byEnding.has(ending)) ?? '';
      const [found, other] = byEnding.get(ending) ?? [];
      if (other) crowded.add(ending);
      if (!found || other) continue;
      // The file that is named may exist too, and be another of the same name.
      const onDisk = await attachmentOnDisk(file, named);
      if (onDisk && onDisk.size !== found.pdf.size) break;
      claims.push({ key, pdf: found.pdf, path, length: ending.length });
      break;
    }
  }
  for (const ending of crowded) for (const { pdf } of byEnding.get(ending) ?? []) matches.ambiguous.add(pdf);
  for (const [pdf, rivals] of Map.groupBy(claims, ({ pdf }) => pdf)) {
    const longest = rivals.reduce((most, { length }) => Math.max(most, length), 0);
    const best = rivals.filter(({ length }) => length === longest);
    if (best.some(({ path }) => path !== best[0].path)) matches.ambiguous.add(pdf);
    else for (const { key } of best) matches.pdfs.set(key, pdf);
  }
}
