import type { Fingerprints, FingerprintTerm } from '../../contract/comparing';
import { CLEAR_LEAN, leansOf, similarityOf, sum, weightsOf } from '../../core/comparing/weights';
import { languageName } from '../../core/text/language-tags';
import type { TaskContext } from '../task-context';
import type { Parsed } from '../use-case';
import { findMentions, type Findings } from './find-mentions';

export async function makeFingerprints(
  { basis, sets }: Parsed<'fingerprints.make'>,
  task: TaskContext,
): Promise<Fingerprints> {
  const found: Findings[] = [];
  for (const set of sets) found.push(await findMentions(basis, set, task));
  const [{ source }] = found;
  const keys = [...new Set(found.flatMap(({ byKey }) => [...byKey.keys()]))];
  const mentions = found.map(({ byKey }) => keys.map((key) => byKey.get(key)?.document.length ?? 0));
  const weights = mentions.map(weightsOf);
  const isPair = found.length === 2 && found.every(({ withTerms }) => withTerms > 0);
  const leans = isPair ? leansOf(mentions[0], mentions[1]) : [];

  const terms = keys.map((key, term): FingerprintTerm => ({
    key,
    term: source.nameOf(key),
    usage: found.map(({ byKey }, set) => ({
      mentions: mentions[set][term],
      documents: new Set(byKey.get(key)?.document).size,
      weight: weights[set][term],
    })),
    lean: leans[term] ?? 0,
  }));
  const heft = ({ usage }: FingerprintTerm): number => sum(usage.map(({ weight }) => weight));
  terms.sort((a, b) => heft(b) - heft(a) || a.term.localeCompare(b.term, 'en'));
  const leaning = (side: number): string[] =>
    terms
      .filter(({ lean }) => side * lean >= CLEAR_LEAN)
      .sort((a, b) => side * (b.lean - a.lean))
      .map(({ key }) => key);

  const languages = new Set(found.flatMap((one) => [...one.languages]));
  const unlabelled = [...languages].filter((language) => !source.hasLabelsIn(language)).map(languageName);
  return {
    sets: found.map(({ documents, withTerms }, set) => ({
      documents,
      withTerms,
      mentions: sum(mentions[set]),
    })),
    terms,
    sought: new Set(source.countsFor.flat()).size,
    similarity: isPair ? similarityOf(weights[0], weights[1]) : null,
    distinguishing: isPair ? [leaning(1), leaning(-1)] : [],
    notes:
      unlabelled.length > 0
        ? [
            `The vocabulary has no labels in ${unlabelled.join(' or ')}, so nothing is found in such documents.`,
          ]
        : [],
  };
}
