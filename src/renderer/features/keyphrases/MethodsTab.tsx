import { Check } from 'lucide-react';
import { useEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import type { DocumentSet } from '../../../contract/documents';
import type { Extracting } from '../../../contract/extraction';
import type { Table } from '../../../contract/results';
import { counted } from '../../components/format';
import { LiveStatus } from '../../components/LiveStatus';
import { ExportMenu } from '../../components/results/ExportMenu';
import { VirtualGrid, type Column } from '../../components/VirtualGrid';
import { useWorkspace } from '../shell/workspace-context';
import { DocumentFrame } from './DocumentFrame';
import type { Extractor, Extractors } from './extractors';
import { PhraseReader } from './PhraseReader';
import { ComparedPicker, DocumentsPicker } from './Pickers';
import { isKeyword } from './rows';
import { useOpenDocument, type Shown } from './useOpenDocument';

/** One of each family. */
const FIRST_COMPARED = ['tfidf', 'yake', 'multipartiterank'];

export function MethodsTab({ set, extractors }: { set: DocumentSet; extractors: Extractors }): ReactNode {
  const { all, chosen } = extractors;
  const ids = useWorkspace().keyphrases.compared ?? [...new Set([chosen.id, ...FIRST_COMPARED])];
  const wanted = ids.flatMap((id) => all.find((each) => each.id === id) ?? []);
  const compared = wanted.length > 0 ? wanted : [chosen];
  const open = useOpenDocument(
    set,
    compared.map(({ using }) => using),
  );
  const { shown } = open;
  const names = shown?.asked.map((using) => nameOf(all, using)) ?? [];
  return (
    <>
      <div className="toolbar secondary">
        <DocumentsPicker set={set} />
        <ComparedPicker all={all} compared={compared} />
        <div className="grow">{shown && <LiveStatus live={open.preparing} />}</div>
        <ExportMenu
          name={`Methods on ${shown?.content.title || shown?.content.id}`}
          isDisabled={!open.isCurrent}
          table={() => tableOf(names, shown?.lists ?? [], shown?.own ?? [])}
        />
      </div>
      <DocumentFrame open={open}>{(document) => <Comparison shown={document} names={names} />}</DocumentFrame>
    </>
  );
}

const nameOf = (all: Extractor[], using: Extracting): string =>
  all.find(({ id }) => id === ('model' in using ? `model ${using.model}` : using.method))?.name ?? '';

const keywordKeys = (own: Shown['own']): Set<number> =>
  new Set(own.filter(({ standing }) => isKeyword(standing)).map(({ key }) => key));

const votesFor = (lists: Shown['lists'], key: number): number =>
  lists.filter((list) => list.some((other) => other.key === key)).length;

function tableOf(names: string[], lists: Shown['lists'], own: Shown['own']): Table {
  const keywords = keywordKeys(own);
  return {
    columns: ['method', 'rank', 'keyphrase', 'score', 'methods that give it', 'is a keyword'],
    rows: lists.flatMap((list, method) =>
      list.map(({ key, term, score }, i) => [
        names[method],
        i + 1,
        term,
        score,
        votesFor(lists, key),
        keywords.has(key),
      ]),
    ),
  };
}

function Comparison({ shown, names }: { shown: Shown; names: string[] }): ReactNode {
  const { lists, own, content } = shown;
  const [picked, setPicked] = useState({ of: shown, row: 0, method: 0, occurrence: null as number | null });
  const { row, method, occurrence } = picked.of === shown ? picked : { row: 0, method: 0, occurrence: null };
  const pick = (toRow: number, toMethod: number, toOccurrence = 0): void =>
    setPicked({
      of: shown,
      row: toRow,
      method: Math.max(0, Math.min(lists.length - 1, toMethod)),
      occurrence: toOccurrence,
    });
  const inView = lists[method].at(row);
  const keywords = useMemo(() => keywordKeys(own), [own]);
  const missed = own.filter(({ key }) => keywords.has(key) && votesFor(lists, key) === 0);
  const unanimous = lists[0].filter(({ key }) => votesFor(lists, key) === lists.length).length;

  // With many methods, the table is wider than the window.
  const frame = useRef<HTMLDivElement>(null);
  useEffect(() => {
    frame.current?.querySelector('[data-chosen]')?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [method]);

  const columns = lists.map((list, i): Column<number> => ({
    id: String(i),
    width: 'minmax(205px, 1fr)',
    header: (
      <>
        <span className="clip">{names[i]}</span>
        {keywords.size > 0 && (
          <small>
            {list.filter(({ key }) => keywords.has(key)).length} of {counted(keywords.size, 'keyword')}
          </small>
        )}
      </>
    ),
    cell(rank) {
      const phrase = list.at(rank);
      if (!phrase) return null;
      const { key, term, highlights } = phrase;
      const votes = votesFor(lists, key);
      return (
        <span
          className="compared-phrase"
          data-same={key === inView?.key || undefined}
          data-chosen={phrase === inView || undefined}
        >
          <span className="tick">{keywords.has(key) && <Check role="img" aria-label="Keyword" />}</span>
          <bdi className={keywords.has(key) ? 'phrase clip accepted' : 'phrase clip'} title={term}>
            {term}
          </bdi>
          {highlights.length === 0 && <small className="clip">not in the text</small>}
          {votes > 1 && (
            <span className="badge" title={`Given by ${votes} of the ${lists.length} methods`}>
              {votes}
            </span>
          )}
        </span>
      );
    },
  }));

  function onKey(key: string): boolean {
    if (key === 'ArrowLeft' || key === 'ArrowRight') pick(row, method + (key === 'ArrowLeft' ? -1 : 1));
    else if (key === ' ') pick(row, method, ((occurrence ?? -1) + 1) % (inView?.highlights.length || 1));
    else return false;
    return true;
  }

  return (
    <div ref={frame} className="method-comparison">
      <VirtualGrid
        label="Keyphrases by method"
        columns={[
          { id: 'rank', header: '#', width: '32px', className: 'number muted', cell: (rank) => rank + 1 },
          ...columns,
        ]}
        count={Math.max(...lists.map(({ length }) => length))}
        rowAt={(rank) => rank}
        headerHeight={38}
        selected={row}
        onSelect={(rank, column) => pick(rank, column ? column - 1 : method)}
        onKey={onKey}
      />
      <div className="comparison-summary" tabIndex={0} role="note">
        <p>
          {lists.length > 1 &&
            `The methods all agree on ${counted(unanimous, 'phrase')}. A number tells how many give a phrase. `}
          {keywords.size > 0
            ? 'A tick marks a keyword of the document.'
            : 'This document has no keywords to check them by.'}
        </p>
        {missed.length > 0 && (
          <p>
            <strong>Keywords that no method gave:</strong>{' '}
            {missed
              .map(({ term, highlights }) => (highlights.length > 0 ? term : `${term} (not in the text)`))
              .join('; ')}
          </p>
        )}
      </div>
      <PhraseReader
        content={content}
        phrases={lists[method]}
        inView={inView}
        occurrence={occurrence}
        onPick={(key, at) =>
          pick(
            lists[method].findIndex((other) => other.key === key),
            method,
            at,
          )
        }
      />
    </div>
  );
}
