import { Download } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { ExportFormat } from '../../../../contract/publishing';
import { save } from '../../../bridge/call';
import { Button } from '../../../components/Button';
import { languageName } from '../../../components/format';
import { useVocabulary } from '../vocabulary-context';
import { Card, FormatSelect } from './controls';
import { useSaving } from './useSaving';

/** What a format keeps. The export itself then says what this vocabulary lost. */
function keptBy({ id, lossless }: ExportFormat, language: string): string {
  if (lossless) return 'Keeps every statement, so nothing is left out.';
  const rows = 'each concept’s URI, labels, notes, links and status';
  const names = `preferred labels in ${languageName(language)}`;
  const kept: Record<string, string> = {
    xlsx: rows,
    csv: rows,
    tsv: rows,
    levels: `URIs, the hierarchy and ${names}`,
    tagged: `notations, the hierarchy, related concepts, and terms and notes in ${languageName(language)}`,
    outline: `the hierarchy and ${names}`,
    terms: names,
    'annif-tsv': `URIs, notations and ${names}`,
    'annif-csv': 'URIs, notations and preferred labels',
  };
  return `Keeps ${kept[id] ?? 'part of the vocabulary'}, and leaves out the rest.`;
}

export function ExportSection({ formats }: { formats: ExportFormat[] }): ReactNode {
  const { vocabulary, language } = useVocabulary();
  const [format, setFormat] = useState(formats[0]);
  const { isBusy, start, outcome } = useSaving();

  function exportFile(): void {
    const type = { name: format.name, extensions: format.extensions };
    const dialog = { title: 'Export the vocabulary', suggestedName: vocabulary.name, type };
    start((job) =>
      save('vocabulary.export', { vocabulary: vocabulary.id, as: format.id, language }, dialog, job),
    );
  }

  return (
    <Card title="Export as it is">
      <p className="muted">
        Saves the vocabulary with nothing added: as a backup, for another thesaurus editor, as a spreadsheet
        or plain text, or for indexing with Annif.
      </p>
      <div className="row">
        <FormatSelect formats={formats} value={format} onChange={setFormat} />
        <Button icon={Download} isPending={isBusy} onPress={exportFile}>
          Export…
        </Button>
      </div>
      <p className="readiness" aria-live="polite">
        {keptBy(format, language)}
      </p>
      {outcome}
    </Card>
  );
}
