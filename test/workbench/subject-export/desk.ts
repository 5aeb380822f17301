import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll } from 'vitest';
import type { z } from 'zod';
import {
  SUBJECT_FORMATS,
  type subjectExport,
  type SubjectFormat,
} from '../../../src/contract/subject-export';
import type { Decision } from '../../../src/project/assignments';
import { Project } from '../../../src/project/project';
import { scratchFolder } from '../../support/scratch';
import { open } from '../support';

type Settings = Partial<z.input<typeof subjectExport>>;

export const AT = '2026-01-15T12:00:00';
export const uri = (name: string) => `https://example.org/${name}`;

export const concepts = (labels: Record<string, string>, toUri = uri) =>
  Object.entries(labels)
    .map(([name, label]) => `<${toUri(name)}> a skos:Concept ; skos:prefLabel ${JSON.stringify(label)}@en .`)
    .join('\n');

/** One project for a file's tests, in which each test has its own corpus and vocabulary. */
export function openDesk() {
  const scratch = scratchFolder();
  const path = scratch.newProject();
  const workbench = open(path, 1);
  const project = Project.write(path, false);
  afterAll(async () => {
    project.close();
    await workbench.close();
  });
  let made = 0;

  async function addVocabulary(turtle: string) {
    const file = scratch.write('v.ttl', `@prefix skos: <http://www.w3.org/2004/02/skos/core#> .\n${turtle}`);
    return (await workbench.call('vocabulary.import', { name: `Woods ${made++}`, path: file })).vocabulary.id;
  }

  async function load(file: string, vocabulary: number, encoding?: string) {
    const set = { corpus: `corpus ${made++}` };
    await workbench.call('corpora.import', { paths: [file], ...set, language: 'en', encoding });
    const numbers = await workbench.call('documents.numbers', { set });
    const request = (as: SubjectFormat, settings?: Settings) => ({
      set,
      vocabularies: [vocabulary],
      as,
      ...settings,
    });
    const exportTo = (path: string, as: SubjectFormat, settings?: Settings) =>
      workbench.call('subjects.export', { ...request(as, settings), path });
    return {
      numbers,
      records: await workbench.call('documents.records', { numbers }),
      /** Accepts the concepts, unless `decision` says otherwise. */
      decide(at: number, uris: string[], decision: Partial<Decision> = {}, of = vocabulary) {
        for (const concept of uris)
          project.assignments.decide(of, numbers[at], {
            concept,
            verdict: 'accepted',
            inBulk: false,
            score: 0.82,
            suggestedBy: 'model woods',
            decidedBy: 'indexer',
            at: AT,
            ...decision,
          });
      },
      suggest(at: number, scores: Record<string, number>) {
        const made = { suggestedBy: 'model woods', at: AT };
        const list = Object.entries(scores).map(([name, score]) => ({ concept: uri(name), score, ...made }));
        project.assignments.replaceSuggestions(vocabulary, numbers[at], list);
      },
      finish: (at: number) =>
        project.assignments.setReview(vocabulary, numbers[at], { reviewedBy: 'indexer', at: AT }),
      survey: (as: SubjectFormat, settings?: Settings) =>
        workbench.call('subjects.survey', request(as, settings)),
      preview: async (as: SubjectFormat, at = 0, settings?: Settings) =>
        (await workbench.call('subjects.preview', { ...request(as, settings), number: numbers[at] })).content,
      exportTo,
      async exported(as: SubjectFormat, settings?: Settings) {
        const path = join(scratch.folder, `out-${made++}.${SUBJECT_FORMATS[as].extension}`);
        const report = await exportTo(path, as, settings);
        const bytes = readFileSync(path);
        return { ...report, path, bytes, text: bytes.toString() };
      },
    };
  }

  return { ...scratch, workbench, addVocabulary, load };
}
