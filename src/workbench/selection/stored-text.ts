import type { CorpusDocument } from '../../core/candidates/corpus-document';
import { InputError } from '../../core/errors';
import { unpackAnalysis } from '../../core/text/analysis';
import { Lexicon } from '../../core/text/lexicon';
import type { Project } from '../../project/project';

/** A thread serves one project, whose lexicon only grows. */
const lexicon = new Lexicon();

export function readLexicon(project: Project): Lexicon {
  project.analyses.updateLexicon(lexicon);
  return lexicon;
}

export function readAnalyses(project: Project, numbers: number[]): CorpusDocument[] {
  const stored = project.analyses.read(numbers);
  if (stored.length < numbers.length)
    throw new InputError('Some of the documents behind this selection have been deleted.');
  return stored.map(({ language, packed }) => {
    const { tokens, definitions, otherReadings } = unpackAnalysis(packed);
    return { language, tokens, definitions, otherReadings };
  });
}
