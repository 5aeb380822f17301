import type { Keyword } from '../../contract/selection';
import { FEW_DOCUMENTS, PASSAGE_WORDS } from '../../core/candidates/cooccurrence';
import { languageName } from '../../core/text/language-tags';
import { counted, formatNumber, quoteList } from '../wording';
import type { OpenStudy } from './open-study';

/** The choices that were made for the user, and what they asked for but did not get. */
export function notesOn(
  { study, settings, unit, blocked, stopped }: OpenStudy,
  keywords: Keyword[],
  absentReference: string[],
): string[] {
  const { candidates, context, minDf, supplied } = study.counts;
  const notes: string[] = [];

  const scaled = `scaled to ${formatNumber(context.words)} words`;
  if (context.kind === 'frequencies') notes.push(`The context is your frequency list, ${scaled}.`);
  if (context.kind === 'general') {
    const why =
      settings.context.kind === 'general'
        ? 'The context is'
        : 'The target leaves no other documents, so the context is';
    notes.push(`${why} general language: everyday English word counts, ${scaled}.`);
    if (candidates.languages[0] !== 'en') {
      const language = languageName(candidates.languages[0]);
      notes.push(
        `That says little about ${language}. For a real contrast, use ${language} documents or a frequency list as the context.`,
      );
    }
  }
  if (candidates.contextLanguage !== undefined && candidates.contextLanguage !== candidates.languages[0]) {
    const [target, other] = [candidates.languages[0], candidates.contextLanguage].map(languageName);
    notes.push(
      `The target is mostly in ${target} and the context in ${other}, so even ordinary words will look distinctive.`,
    );
  }
  if (unit === 'passage' && settings.unit === null) {
    notes.push(
      `The target’s documents are ${candidates.target.length < FEW_DOCUMENTS ? 'few' : 'long'}, so terms are related by passages of about ${PASSAGE_WORDS} words.`,
    );
  }
  if (settings.minDf === null && minDf < 3) {
    notes.push(`The target is tiny, so a term need only be in ${counted(minDf, 'document')}.`);
  }
  const used = candidates.terms.filter(({ label }) => label !== undefined).length;
  if (used < supplied) {
    notes.push(
      `Enough of the target’s documents hold ${formatNumber(used)} of the ${counted(supplied, 'term')} in the candidate list.`,
    );
  }
  if (candidates.repeatedSentences > 0) {
    notes.push(
      `Sentences that many documents share were counted once, leaving out ${counted(candidates.repeatedSentences, 'repeat')}.`,
    );
  }
  if (keywords.length < settings.k)
    notes.push(`The target has only ${counted(keywords.length, 'candidate term')}.`);

  const plain = keywords.filter(({ distinctive, pinned }) => !distinctive && !pinned).length;
  if (plain > 0 && (settings.method === 'kl-mm' || settings.method === 'mm')) {
    notes.push(
      `${formatNumber(plain)} of these terms ${plain === 1 ? 'is' : 'are'} not distinctive at λ = ${settings.lambda}. A lower λ lets commoner terms count.`,
    );
  }

  const absent = settings.pinned.filter((text) => study.finder.find(text).length === 0);
  if (absent.length > 0) notes.push(`Pinned, but not found in the target: ${quoteList(absent)}.`);
  const pinnedAmong = (some: Set<number>): string[] =>
    settings.pinned.filter((text) => study.finder.find(text).some((candidate) => some.has(candidate)));
  if (stopped.size > 0)
    notes.push(`The project’s stop list left out ${counted(stopped.size, 'candidate term')}.`);
  const overruled = pinnedAmong(stopped);
  if (overruled.length > 0)
    notes.push(`Pinned, but on the stop list, and so left out: ${quoteList(overruled)}.`);
  const both = pinnedAmong(blocked.difference(stopped));
  if (both.length > 0) notes.push(`Both pinned and blocked, and so left out: ${quoteList(both)}.`);
  if (absentReference.length > 0)
    notes.push(`Reference terms not found in the target: ${quoteList(absentReference)}.`);
  return notes;
}
