import {
  CORRECTION_FIELDS,
  MOST_COMMON,
  type DocumentResult,
  type KeyphraseOutputs,
} from '../../contract/keyphrases';
import type { Cell } from '../../contract/results';
import type { DocumentBrief } from '../../project/documents';
import type { StoredPhrase } from '../../project/keyphrase-runs';
import type { Project } from '../../project/project';
import { exportTable } from '../results/exporting';
import type { TaskContext } from '../task-context';
import type { Parsed } from '../use-case';
import { blockedKeys, keyOfPhrase } from './keys';
import type { RunHeading } from './run';

const READ_AT_ONCE = 1000;

/** A run as it stands today: without what has been blocked, rejected or deleted since. */
class RunReader {
  readonly numbers: number[];
  private readonly project: Project;
  private readonly run: number;
  private readonly k: number;
  private readonly blocked: ReturnType<typeof blockedKeys>;
  private readonly rejected = new Map<number, string[]>();

  constructor(project: Project, id: number) {
    const run = project.keyphraseRuns.get<RunHeading>(id);
    this.project = project;
    this.run = id;
    this.k = run.heading.k;
    this.numbers = project.keyphraseRuns.documents(run);
    this.blocked = blockedKeys(project);
    for (const { value, numbers } of project.fields.postings(run.corpus, CORRECTION_FIELDS.rejected))
      for (const number of numbers) this.rejected.set(number, [...(this.rejected.get(number) ?? []), value]);
  }

  *read(numbers: number[], progress?: (done: number) => void): Generator<[DocumentBrief, StoredPhrase[]]> {
    for (let from = 0; from < numbers.length; from += READ_AT_ONCE) {
      progress?.(from / numbers.length);
      for (const brief of this.project.documents.briefs(numbers.slice(from, from + READ_AT_ONCE)))
        yield [brief, this.phrasesOf(brief)];
    }
  }

  private phrasesOf({ number, language, keywords }: DocumentBrief): StoredPhrase[] {
    const keysOf = (terms: string[]): Set<number> =>
      new Set(terms.map((term) => keyOfPhrase(term, language)));
    const terms = this.rejected.get(number);
    const rejected = terms && keysOf(terms).difference(keysOf(keywords));
    const blocked = this.blocked(language);
    return this.project.keyphraseRuns
      .phrases(this.run, number)
      .filter(([key]) => !blocked.has(key))
      .slice(0, this.k)
      .filter(([key]) => !rejected?.has(key));
  }
}

export function keyphraseResults(
  { run, having, offset, limit }: Parsed<'keyphrases.results'>,
  { project }: TaskContext,
): KeyphraseOutputs['keyphrases.results'] {
  const reader = new RunReader(project, run);
  let { numbers } = reader;
  if (having !== null) {
    const possible = new Set(project.keyphraseRuns.mayHave(run, having));
    const holders = reader
      .read(numbers.filter((number) => possible.has(number)))
      .filter(([, phrases]) => phrases.some(([key]) => key === having));
    numbers = Array.from(holders, ([{ number }]) => number);
  }
  const rows = Array.from(
    reader.read(numbers.slice(offset, offset + limit)),
    ([{ number, id, title, keywords }, phrases]): DocumentResult => {
      return {
        number,
        id,
        title,
        keywords,
        phrases: phrases.map(([, term, score, absent]) => ({ term, score, ...(absent && { absent }) })),
      };
    },
  );
  return { total: numbers.length, rows };
}

export function commonKeyphrases(
  { run }: Parsed<'keyphrases.common'>,
  task: TaskContext,
): KeyphraseOutputs['keyphrases.common'] {
  const reader = new RunReader(task.project, run);
  const spellings = new Map<number, string[]>();
  for (const [, phrases] of reader.read(reader.numbers, task.stage('Counting keyphrases')))
    for (const [key, term] of phrases) if (!spellings.get(key)?.push(term)) spellings.set(key, [term]);
  const phrases = [...spellings]
    .sort(([, a], [, b]) => b.length - a.length)
    .slice(0, MOST_COMMON)
    .map(([key, terms]) => {
      const [[term]] = [...Map.groupBy(terms, (each) => each).values()].sort((a, b) => b.length - a.length);
      return { key, term, documents: terms.length };
    });
  return { distinct: spellings.size, phrases };
}

export function exportKeyphrases(
  { run, rows, path }: Parsed<'keyphrases.export'>,
  task: TaskContext,
): Promise<null> {
  const reader = new RunReader(task.project, run);
  const results = reader.read(reader.numbers, task.stage('Exporting'));
  if (rows === 'documents')
    return exportTable(path, {
      columns: ['id', 'title', 'keyphrases', 'keywords'],
      rows: results.map(([{ id, title, keywords }, phrases]) => [
        id,
        title,
        phrases.map(([, term]) => term),
        keywords,
      ]),
    });
  return exportTable(path, {
    columns: ['id', 'title', 'rank', 'keyphrase', 'score', 'in the text'],
    rows: results.flatMap(([{ id, title }, phrases]) =>
      phrases.map(([, term, score, absent], i): Cell[] => [id, title, i + 1, term, score, !absent]),
    ),
  });
}
