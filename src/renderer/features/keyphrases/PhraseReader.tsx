import { useMemo, type MouseEvent, type ReactNode } from 'react';
import type { DocumentContent } from '../../../contract/documents';
import type { LocatedPhrase } from '../../../contract/keyphrases';
import { DocumentText } from '../../components/Reader';
import { marksOf } from './marks';

interface Props {
  content: DocumentContent;
  phrases: LocatedPhrase[];
  inView: LocatedPhrase | undefined;
  /** Which of its occurrences to bring into view. Null leaves the text where it is. */
  occurrence: number | null;
  onPick: (key: number, occurrence: number) => void;
}

/** A text with its phrases highlighted. A click on one picks it. */
export function PhraseReader({ content, phrases, inView, occurrence, onPick }: Props): ReactNode {
  const marks = useMemo(() => marksOf(phrases, inView), [phrases, inView]);

  function pick({ target }: MouseEvent): void {
    const element = target instanceof Element ? target.closest('mark') : null;
    if (!element || !getSelection()?.isCollapsed) return;
    const part = element.closest('h2') ? 'title' : 'text';
    const isIt = (other: { part: string; start: number }): boolean =>
      other.part === part && other.start === Number(element.dataset.start);
    const phrase = [inView, ...phrases].find((each) => each?.key === marks.find(isIt)?.key);
    if (phrase) onPick(phrase.key, phrase.highlights.findIndex(isIt));
  }

  return (
    <div className="phrase-reader" onClick={pick}>
      <DocumentText
        key={content.number}
        content={content}
        highlights={marks}
        current={occurrence === null ? undefined : inView?.highlights[occurrence]}
        hidesDetails
      />
    </div>
  );
}
