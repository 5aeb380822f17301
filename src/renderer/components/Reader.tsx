import { Fragment, memo, useEffect, useMemo, useRef, type ReactNode } from 'react';
import type { DocumentContent, DocumentOrigin, Highlight } from '../../contract/documents';
import { useCall } from '../bridge/queries';
import { counted, fileName, languageName } from './format';
import { ErrorState } from './States';
import { pieces, splitBlocks, type Span } from './text-blocks';

const BLOCK_SIZE = 6000;
/** More than this in a record's fields would push its text out of view. */
const OPEN_FIELDS = { count: 6, characters: 300 };
const NO_HIGHLIGHTS: Highlight[] = [];

interface Props {
  number: number;
  /** In reading order. */
  highlights?: Highlight[];
  /** The highlight to bring into view. */
  current?: Highlight;
}

export function Reader({ number, ...marks }: Props): ReactNode {
  const { data, error, refetch } = useCall('documents.read', { number }, { keepPrevious: true });
  if (error) return <ErrorState title="This document could not be read" error={error} onRetry={refetch} />;
  return data ? <Document key={data.number} content={data} {...marks} /> : <div className="reader" />;
}

function Document(props: Omit<Props, 'number'> & { content: DocumentContent }): ReactNode {
  const { content, highlights = NO_HIGHLIGHTS, current } = props;
  const { title, text } = content;
  const article = useRef<HTMLElement>(null);
  const blocks = useMemo(() => splitBlocks(text, BLOCK_SIZE), [text]);
  const marks = useMemo(() => Object.groupBy(highlights, ({ part }) => part), [highlights]);
  const currentIn = (part: Highlight['part'], { start, end }: Span): number | undefined =>
    current?.part === part && current.start < end && current.end > start ? current.start : undefined;
  const wholeTitle = { start: 0, end: title.length };

  useEffect(() => {
    article.current?.querySelector('mark[aria-current]')?.scrollIntoView({ block: 'center' });
  }, [current, highlights]);

  return (
    <article ref={article} className="reader" tabIndex={0} aria-label="Document">
      <h2 lang={content.language} dir="auto">
        {title ? (
          <Marked text={title} {...wholeTitle} marks={marks.title} current={currentIn('title', wholeTitle)} />
        ) : (
          content.id
        )}
      </h2>
      <Details content={content} />
      {text === '' && <p className="muted">This record has no text besides its title.</p>}
      <div className="reader-text" lang={content.language}>
        {/* The browser lays out only the blocks in view (content-visibility), yet all can be selected. */}
        {blocks.map((block) => (
          <div key={block.start} dir="auto">
            <Marked text={text} {...block} marks={marks.text} current={currentIn('text', block)} />
          </div>
        ))}
      </div>
    </article>
  );
}

const Marked = memo(function Marked(
  props: Span & { text: string; marks?: Span[]; current?: number },
): ReactNode {
  const { text, marks = [], current } = props;
  return pieces(props, marks).map(({ start, end, mark }) =>
    mark < 0 ? (
      text.slice(start, end)
    ) : (
      <mark key={start} aria-current={marks[mark].start === current || undefined}>
        {text.slice(start, end)}
      </mark>
    ),
  );
});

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

function Details({ content }: { content: DocumentContent }): ReactNode {
  const { id, date, language, words, keywords, subjects, fields } = content;
  const entries = [...Object.entries({ id, keywords, subjects }), ...Object.entries(fields)]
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
