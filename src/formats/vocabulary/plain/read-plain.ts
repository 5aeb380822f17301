import { InputError } from '../../../core/errors';
import { detectMainLanguage } from '../../../core/text/detect-language';
import { languageName } from '../../../core/text/language-tags';
import type { Source } from '../../documents/format';
import { readAllLines, splitSheet } from '../../tables/sheets';
import { encodingFault } from '../../files/file-names';
import type { Reading, VocabularyFile } from '../format';
import { buildGraph } from './build-graph';
import { Contents, type Wording } from './entries';
import { readAnnif, readOutline } from './read-lines';
import { readSheets } from './read-sheets';
import { readTagged } from './read-tagged';
import { declaredLayout, layoutOf } from './text-layout';

/** Enough to tell a language by. */
const SAMPLED_TEXTS = 500;

export async function readPlain(source: Source, reading: Reading): Promise<VocabularyFile> {
  const contents = new Contents();
  const read = source.extension === 'xlsx' ? readWorkbook : readTextFile;
  const format = await read(source, contents, reading.keepAlive);
  const { language, isGiven } = await settleLanguage(contents, reading.language);
  const graph = buildGraph(contents, reading, language);
  return {
    graph,
    format,
    prefixes: contents.prefixes,
    warnings: contents.warnings,
    language: isGiven ? language : undefined,
  };
}

async function readWorkbook(source: Source, contents: Contents, keepAlive: () => void): Promise<string> {
  const { readXlsx } = await import('../../tables/read-xlsx');
  return `Excel, ${readSheets(await readXlsx(source, keepAlive), contents, keepAlive)}`;
}

async function readTextFile(source: Source, contents: Contents, keepAlive: () => void): Promise<string> {
  const all = await readAllLines({
    ...source,
    encoding: source.encoding ?? (await declaredEncoding(source)),
  });
  const first = all.findIndex(({ text }) => text.trim());
  if (first < 0) throw new InputError('The file is empty.');
  if (/^\s*(?:<\?xml|<rdf:RDF|<!doctype|<html|@(?:prefix|base)\s+\S*\s*<|\{\s*"@)/i.test(all[first].text))
    throw new InputError(
      'The file holds RDF or markup, not a table or a list. Give it the extension of its format, such as .ttl or .rdf.',
    );
  const declared = declaredLayout(all[first].text);
  const lines = declared ? all.slice(first + 1) : all;
  const layout = declared ?? layoutOf(lines, /^[ct]sv$/.test(source.extension));
  if (typeof layout !== 'string')
    return `${layout.separator === '\t' ? 'TSV' : 'CSV'}, ${readSheets([splitSheet(lines, layout, keepAlive)], contents, keepAlive)}`;
  if (layout === 'Annif') readAnnif(lines, contents, keepAlive);
  else if (layout === 'tagged text') readTagged(lines, declared !== undefined, contents, keepAlive);
  else readOutline(lines, layout === 'outline', declared !== undefined, contents, keepAlive);
  return layout === 'Annif' ? 'Annif TSV' : layout[0].toUpperCase() + layout.slice(1);
}

/** Biblio::Thesaurus's `%encoding` line. */
async function declaredEncoding(source: Source): Promise<string | undefined> {
  for await (const opening of source.bytes()) {
    const name = /^%\s*enc[a-z]*[ \t]+(\S+)/m.exec(Buffer.from(opening).toString('latin1'))?.[1];
    const fault = encodingFault(name);
    if (fault) throw new InputError(fault);
    return name;
  }
  return undefined;
}

/** The language for text that has none, and whether any text needs it. */
async function settleLanguage(
  contents: Contents,
  chosen: string | undefined,
): Promise<{ language: string; isGiven: boolean }> {
  const isOpen = ({ language, datatype }: Wording): boolean => !language && !datatype;
  const labels = contents.entries.flatMap((entry) => entry.labels);
  const open = labels.some(isOpen)
    ? labels.filter(isOpen)
    : contents.entries.flatMap(({ notes }) => notes.filter(isOpen));
  const names = labels.filter(({ role }) => role === 'prefLabel');
  const tags = new Set(names.map(({ language }) => language));
  const [firstTag] = tags;
  const known = contents.language ?? chosen ?? (tags.size === 1 || open.length === 0 ? firstTag : undefined);
  if (contents.language && chosen && chosen !== contents.language)
    contents.warn(`The file says that it is in ${languageName(contents.language)}, and was read so`);
  if (known) return { language: known, isGiven: open.length > 0 };

  const texts = open.length > 0 ? open : names;
  const step = Math.ceil(texts.length / SAMPLED_TEXTS);
  const detected = await detectMainLanguage(texts.filter((_, i) => i % step === 0).map(({ text }) => text));
  const language = detected ?? firstTag ?? 'en';
  if (open.length > 0) {
    contents.warn(
      `The file does not give the language of ${tags.has(undefined) ? 'its terms, so they were' : 'some of its text, so that was'} ${detected ? 'judged' : 'taken'} to be ${languageName(language)}. If that is wrong, import it again and name the language`,
    );
  }
  return { language, isGiven: open.length > 0 };
}
