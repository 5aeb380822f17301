import type { CorpusDocument } from '../candidates/corpus-document';
import { Sums } from '../learning/sums';
import { ConceptFinder, type ConceptMention } from '../vocabulary/growth/concept-finder';
import { LabelWords } from './matching/label-words';
import { matchLoosely, type LooseMatch } from './matching/loose-matches';
import { Stems } from '../text/stems';
import type { Setting } from './method';

/** Its id is the subject's number. */
export interface SubjectMention extends ConceptMention {
  /** Whether it has a label's words in another order or form. */
  isReworded?: boolean;
}

/** Finds where a document names subjects. */
export class SubjectFinder {
  readonly stems: Stems;
  private readonly concepts: ConceptFinder;
  /** Where each subject's latest loose match ended. */
  private readonly ends: Sums;
  private readonly words = new Map<string, LabelWords>();

  constructor(setting: Setting) {
    this.concepts = new ConceptFinder(setting.subjects, setting.lexicon);
    this.stems = new Stems(setting.lexicon);
    this.ends = new Sums(this.concepts.concepts.length);
  }

  /** In the order of the text. `hint` is told of the looser matches, which are not mentions. */
  find(document: CorpusDocument, hint?: LooseMatch): SubjectMention[] {
    const mentions: SubjectMention[] = this.concepts.find(document);
    const byStart = new Int32Array(document.tokens.length + 1).fill(mentions.length);
    for (let i = mentions.length - 1; i >= 0; i--) byStart[mentions[i].from] = i;
    const reworded: SubjectMention[] = [];
    const ends = this.ends.clear();
    matchLoosely(
      document.tokens,
      this.wordsFor(document.language),
      this.stems,
      (match, looseness, from, to) => {
        const { subject: id, label, stems, isShared } = match;
        if (from < ends.values[id]) return;
        ends.add(id, to - ends.values[id]);
        for (let at = from; at < to; at++)
          for (let i = byStart[at]; i < mentions.length && mentions[i].from === at; i++)
            if (mentions[i].id === id) return;
        if (looseness === 'together' && stems.length > 1 && !isShared)
          reworded.push({ id, label, from, to, isSure: true, isReworded: true });
        else hint?.(match, looseness, from, to);
      },
    );
    return mentions.concat(reworded).sort((a, b) => a.from - b.from || b.to - a.to);
  }

  wordsFor(language: string): LabelWords {
    let words = this.words.get(language);
    if (!words)
      this.words.set(
        language,
        (words = new LabelWords(
          this.concepts.labelsIn(language),
          this.concepts.concepts.length,
          this.stems,
          language,
        )),
      );
    return words;
  }
}

const finders = new WeakMap<Setting, SubjectFinder>();

/** Reading every label takes a while, so all who share a setting share its finder. */
export function finderFor(setting: Setting): SubjectFinder {
  const finder = finders.get(setting) ?? new SubjectFinder(setting);
  finders.set(setting, finder);
  return finder;
}
