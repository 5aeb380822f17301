import { basename } from 'node:path';
import type { Edition, VocabularyImport } from '../../contract/vocabulary';
import { InputError } from '../../core/errors';
import { languageTag } from '../../core/text/language-tags';
import { describeChange } from '../../core/vocabulary/describe-change';
import { compareGraphs } from '../../core/vocabulary/editions/compare-graphs';
import { createGroup } from '../../core/vocabulary/edits/resources';
import { Editor } from '../../core/vocabulary/editor';
import { MemoryGraph } from '../../core/vocabulary/memory-graph';
import { pagesOfGraph, type GraphPage } from '../../core/vocabulary/pages';
import { isIri, type Term } from '../../core/vocabulary/terms';
import { Thesaurus } from '../../core/vocabulary/thesaurus';
import { readVocabulary } from '../../formats/vocabulary/read-vocabulary';
import type { VocabularySettings } from '../../project/vocabularies';
import { impactOf } from '../concept-usage/impact';
import type { TaskContext } from '../task-context';
import type { Parsed } from '../use-case';
import { openVocabulary } from './open-vocabulary';
import { newToken, planChange, type Plan } from './plan';

export interface NewVocabulary {
  settings: VocabularySettings;
  pages: GraphPage[];
}

/** Enough concepts to tell a vocabulary's language and namespace by. */
const SAMPLED = 2_000;

export function emptyVocabulary({
  name,
  language,
  namespace = defaultBase(name),
}: Parsed<'vocabulary.create'>): NewVocabulary {
  const editor = new Editor(new MemoryGraph(), { namespace, token: newToken });
  createGroup(editor, 'scheme', { text: name, language }, []);
  const settings = { name, language, namespace, reading: { base: namespace }, prefixes: {} };
  return { settings, pages: pagesOfGraph(new MemoryGraph(editor.graph.triples())) };
}

export async function readNewVocabulary(
  { name, path, encoding, ...chosen }: Parsed<'vocabulary.import'>,
  task: TaskContext,
): Promise<NewVocabulary & Omit<VocabularyImport, 'vocabulary'>> {
  const base = chosen.base ?? defaultBase(name);
  const reading = {
    base,
    baseIsChosen: chosen.base !== undefined,
    language: tagOf(chosen.language),
    title: name,
    encoding,
  };
  const { graph, concepts, prefixes, format, warnings, language } = await readVocabulary(
    path,
    reading,
    task.stage('Reading the file'),
  );
  const step = Math.ceil(concepts.length / SAMPLED);
  const sample = concepts.filter((_, i) => i % step === 0);
  const settings = {
    name,
    prefixes,
    namespace:
      commonest(sample.filter(isIri).flatMap((uri) => /^[^\s<>"{}|\\^`]*[#/:]/.exec(uri) ?? [])) ?? base,
    language: reading.language ?? mainLanguage(new Thesaurus(graph), sample),
    reading: { base, language: reading.language ?? language },
  };
  return {
    settings,
    pages: pagesOfGraph(graph),
    format,
    warnings,
    concepts: concepts.length,
    triples: graph.size,
  };
}

export async function compareEdition(
  { vocabulary, path, encoding, ...chosen }: Parsed<'vocabulary.compareEdition'>,
  task: TaskContext,
): Promise<Omit<Edition, 'token'> & { plan: Plan; settings: Partial<VocabularySettings> }> {
  const open = openVocabulary(task, vocabulary);
  const { name, language, prefixes, reading: earlier } = open.settings;
  const reading = { base: chosen.base ?? earlier.base, language: tagOf(chosen.language) ?? earlier.language };
  const file = await readVocabulary(
    path,
    { ...reading, baseIsChosen: true, title: name, encoding },
    task.stage('Reading the file'),
  );
  const change = compareGraphs(open.graph, file.graph, task.stage('Comparing the editions'));
  const after = new Thesaurus(file.graph);
  return {
    difference: {
      ...describeChange(open.thesaurus, after, change, language),
      ...impactOf(task, open, { after, change }, language),
    },
    warnings: file.warnings,
    plan: planChange(open, change, { description: `Update from the edition in ${basename(path)}` }),
    settings: { reading, prefixes: { ...prefixes, ...file.prefixes } },
  };
}

/** example.org is reserved for examples, so these URIs can never be someone else's. */
function defaultBase(name: string): string {
  const slug = name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/\p{M}/gu, '')
    .match(/[a-z0-9]+/g)
    ?.join('-');
  return `http://example.org/${slug ?? 'vocabulary'}/`;
}

/** A region is kept, as in `pt-BR`. */
export function tagOf(written: string | undefined): string | undefined {
  if (!written?.trim()) return undefined;
  const tag = languageTag(written);
  if (!tag)
    throw new InputError(`“${written}” is not a known language. Give a name or a tag, such as French or fr.`);
  return (
    tag +
    (/^[a-z]{2,3}((?:[-_][a-z\d]{2,8})+)$/.exec(written.trim().toLowerCase())?.[1].replaceAll('_', '-') ?? '')
  );
}

/** The interface is in English, so English wins where it names nearly as many concepts as any other. */
function mainLanguage(thesaurus: Thesaurus, concepts: Term[]): string {
  const tags = concepts
    .flatMap((uri) => thesaurus.names(uri).map(({ language }) => language))
    .filter(Boolean);
  const first = commonest(tags) ?? 'en';
  const uses = (tag: string): number => tags.filter((other) => other === tag).length;
  return uses('en') >= 0.9 * uses(first) ? 'en' : first;
}

function commonest(values: string[]): string | undefined {
  return [...Map.groupBy(values, (value) => value)].sort((a, b) => b[1].length - a[1].length)[0]?.[0];
}
