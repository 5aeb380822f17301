import { useMemo, useState } from 'react';
import type { DocumentContent, DocumentSet } from '../../../contract/documents';
import type { Extracting } from '../../../contract/extraction';
import type { DocumentPhrases, KeyphraseOutputs } from '../../../contract/keyphrases';
import { callQuery, useCall } from '../../bridge/queries';
import { useLiveCall, type Live } from '../../bridge/useLiveCall';
import { usePages } from '../../bridge/usePages';
import { useWorkspace } from '../shell/workspace-context';

type Listing = KeyphraseOutputs['keyphrases.documents'];

export interface Shown extends DocumentPhrases {
  content: DocumentContent;
  /** The methods that its lists are from. */
  asked: Extracting[];
}

export interface OpenDocument {
  pages: ReturnType<typeof usePages<Listing>>;
  row: number;
  step: (by: number) => void;
  preparing: Live<{ notes: string[] }>;
  /** The latest document whose text and phrases have both come. */
  shown: Shown | undefined;
  /** Whether that is the document that was asked for, with the settings that were. */
  isCurrent: boolean;
  failed: { error: unknown; retry: () => unknown } | undefined;
}

/** The set's documents, and the phrases of the one in view. */
export function useOpenDocument(set: DocumentSet, methods: Extracting[]): OpenDocument {
  const { row: wanted, k, go } = useWorkspace().keyphrases;
  const pages = usePages((page) => callQuery('keyphrases.documents', { set, ...page }), wanted);
  const last = (pages.total ?? Infinity) - 1;
  const row = Math.min(wanted, last);
  const document = pages.rowAt(row)?.number;

  const json = JSON.stringify({ set, using: methods });
  const input = useMemo(() => JSON.parse(json) as { set: DocumentSet; using: Extracting[] }, [json]);
  const preparing = useLiveCall('keyphrases.prepare', pages.total ? input : null, 'Reading the documents');
  const isReady = preparing.isCurrent && document !== undefined;
  const found = useCall('keyphrases.find', isReady ? { ...input, document, k } : null);
  const read = useCall('documents.read', document === undefined ? null : { number: document });
  // The next document is fetched ahead, so that keys can follow a step at once.
  const next = found.data && pages.rowAt(row + 1)?.number;
  useCall('keyphrases.find', next ? { ...input, document: next, k } : null);
  useCall('documents.read', next ? { number: next } : null);

  const current = useMemo(
    () => found.data && read.data && { ...found.data, content: read.data, asked: input.using },
    [found.data, read.data, input],
  );
  const [latest, setLatest] = useState(current);
  if (current && current !== latest) setLatest(current);
  const query = [pages.failed, found, read].find((each) => each?.error);
  return {
    pages,
    row,
    step: (by) => go({ row: Math.max(0, Math.min(last, row + by)) }),
    preparing,
    shown: current ?? latest,
    isCurrent: current !== undefined,
    failed: preparing.error ? preparing : query && { error: query.error, retry: query.refetch },
  };
}
