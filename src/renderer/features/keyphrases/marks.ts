import type { Highlight } from '../../../contract/documents';
import type { LocatedPhrase } from '../../../contract/keyphrases';

export interface PhraseMark extends Highlight {
  key: number;
  isFaint: boolean;
}

/** In reading order, with no overlaps: the phrase in view comes first, and then the longer phrases. */
export function marksOf(phrases: LocatedPhrase[], inView: LocatedPhrase | undefined): PhraseMark[] {
  const others = phrases
    .filter(({ key }) => key !== inView?.key)
    .sort((a, b) => b.term.length - a.term.length);
  const taken = { title: new Set<number>(), text: new Set<number>() };
  const marks: PhraseMark[] = [];
  for (const { key, highlights } of inView ? [inView, ...others] : others) {
    for (const highlight of highlights) {
      const offsets = Array.from({ length: highlight.end - highlight.start }, (_, i) => highlight.start + i);
      if (offsets.some((offset) => taken[highlight.part].has(offset))) continue;
      for (const offset of offsets) taken[highlight.part].add(offset);
      marks.push({ ...highlight, key, isFaint: key !== inView?.key });
    }
  }
  return marks.sort((a, b) => a.start - b.start);
}
