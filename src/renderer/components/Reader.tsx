import { ChevronDown, ChevronUp } from 'lucide-react';
import { Fragment, useEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import type { DocumentContent, DocumentOrigin, Highlight } from '../../contract/documents';
import { useCall } from '../bridge/queries';
import { IconButton } from './Button';
import { DocumentSubjects } from './DocumentSubjects';
import { counted, fileName, formatCount, languageName } from './format';
import { Marked } from './Marked';
import { ErrorState } from './States';
import { splitPages, type Span } from './text-blocks';

const BLOCK_SIZE = 6000;
/** More than this in a record's fields would push its text out of view. */
const OPEN_FIELDS = { count: 6, characters: 300 };
/** In characters: an abstract, or less than a page. */
const NEAR_TOP = 2500;
const NO_HIGHLIGHTS: Highlight[] = [];

interface Props {
  number: number;
  /** In reading order. */
  highlights?: Highlight[];
  /** The highlight to bring into view. */
  current?: Highlight;
  /** Highlights what a search finds instead, with buttons to step through it. */
  search?: string;
}

export function Reader({ number, search, ...marks }: Props): ReactNode {
  const { data, error, refetch } = useCall('documents.read', { number, search }, { keepPrevious: true });
  if (error) return <ErrorState title="This document could not be read" error={error} onRetry={refetch} />;
  return data ? <DocumentText key={data.number} content={data} {...marks} /> : <div className="reader" />;
}

interface TextProps extends Omit<Props, 'number'> {
  content: DocumentContent;
  /** For a screen that lists them itself. */
  hidesSubjects?: boolean;
  /** Leaves only the title and the text. */
  hidesDetails?: boolean;
}

export function DocumentText(props: TextProps): ReactNode {
  const { content } = props;
  const { title, text, found, origin } = content;
  const [step, setStep] = useState<{ found?: Highlight[]; at: number }>();
  // A document opens at its top, unless its first match is far below.
  const first = found?.length && found[0].start > NEAR_TOP ? 0 : null;
  const at = step && step.found === found ? step.at : first;
  const highlights = found ?? props.highlights ?? NO_HIGHLIGHTS;
  const current = found && at !== null ? found[at] : props.current;
  const article = useRef<HTMLElement>(null);
  const blocks = useMemo(() => splitPages(text, origin.pages, BLOCK_SIZE), [text, origin.pages]);
  const marks = useMemo(() => Object.groupBy(highlights, ({ part }) => part), [highlights]);
  const currentIn = (part: Highlight['part'], { start, end }: Span): number | undefined =>
    current?.part === part && current.start < end && current.end > start ? current.start : undefined;
  const wholeTitle = { start: 0, end: title.length };

  useEffect(() => {
    article.current?.querySelector('mark[aria-current]')?.scrollIntoView({ block: 'center' });
  }, [current, highlights]);

  return (
    <article ref={article} className="reader" tabIndex={0} aria-label="Document">
      {found && found.length > 0 && (
        <Matches count={found.length} at={at} onStep={(next) => setStep({ found, at: next })} />
      )}
      <h2 lang={content.language} dir="auto" hidden={!title && !content.id}>
        {title ? (
          <Marked text={title} {...wholeTitle} marks={marks.title} current={currentIn('title', wholeTitle)} />
        ) : (
          content.id
        )}
      </h2>
      {!props.hidesDetails && <Details content={content} hidesSubjects={props.hidesSubjects} />}
      {text === '' && <p className="muted">This record has no text besides its title.</p>}
      <div className="reader-text" lang={content.language}>
        {/* The browser lays out only the blocks in view (content-visibility), yet all can be selected. */}
        {blocks.map(({ page, ...block }) => (
          <div key={block.start} dir="auto" data-page={page}>
            <Marked text={text} {...block} marks={marks.text} current={currentIn('text', block)} />
          </div>
        ))}
      </div>
    </article>
  );
}

function Matches(props: { count: number; at: number | null; onStep: (at: number) => void }): ReactNode {
  const { count, at, onStep } = props;
  return (
    <div className="row reader-matches">
      <small className="grow tabular" aria-live="polite">
        {at !== null && `${formatCount(at + 1)} of `}
        {counted(count, 'match', 'matches')}
      </small>
      <IconButton
        icon={ChevronUp}
        label="Previous match"
        onPress={() => onStep(((at ?? 0) + count - 1) % count)}
      />
      <IconButton icon={ChevronDown} label="Next match" onPress={() => onStep(((at ?? -1) + 1) % count)} />
    </div>
  );
}

const LANGUAGE_SOURCES = {
  chosen: 'chosen by you',
  stated: 'stated in the record',
  detected: 'detected',
  corpus: 'taken from the corpus',
};

function Origin({ file, format, attachment, dateSource, languageSource }: DocumentOrigin): ReactNode {
  const sentences = [
    file &&
      `From ${fileName(file)} (${format})${attachment ? `, with the text of ${fileName(attachment)}` : ''}.`,
    dateSource && `Date from ${dateSource}.`,
    languageSource && `Language ${LANGUAGE_SOURCES[languageSource]}.`,
  ];
  return (
    <small className="reader-origin" title={file ?? undefined}>
      {sentences.filter(Boolean).join(' ')}
    </small>
  );
}

function Details({ content, hidesSubjects }: TextProps): ReactNode {
  const { id, date, language, words, keywords, fields } = content;
  const entries = [...Object.entries({ id, keywords }), ...Object.entries(fields)]
    .map(([name, value]) => [name, [value].flat().join('; ')])
    .filter(([, value]) => value !== '');
  const isLong =
    entries.length > OPEN_FIELDS.count || entries.flat().join('').length > OPEN_FIELDS.characters;
  const list = (
    <dl>
      {entries.map(([name, value], index) => (
        <Fragment key={index}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </Fragment>
      ))}
    </dl>
  );
  return (
    <>
      <p className="muted">
        {[date, languageName(language), counted(words, 'word')].filter(Boolean).join(' · ')}
      </p>
      <Origin {...content.origin} />
      {!hidesSubjects && <DocumentSubjects content={content} />}
      <div className="reader-fields">
        {isLong ? (
          <details>
            <summary>{counted(entries.length, 'field')}</summary>
            {list}
          </details>
        ) : (
          list
        )}
      </div>
    </>
  );
}
