import { CircleCheck, Globe, TriangleAlert } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { ExportFormat } from '../../../../contract/publishing';
import { messageOf, save } from '../../../bridge/call';
import { useCall } from '../../../bridge/queries';
import { Button } from '../../../components/Button';
import { counted } from '../../../components/format';
import { useWorkspace } from '../../shell/workspace-context';
import { useVocabulary } from '../vocabulary-context';
import { CandidatesChoice, Card, FormatSelect } from './controls';
import { ExampleUris } from './ExampleUris';
import { Unapproved } from './Unapproved';
import { useSaving } from './useSaving';

export function SkosmosSection({ formats }: { formats: ExportFormat[] }): ReactNode {
  const { vocabulary } = useVocabulary();
  const [format, setFormat] = useState(formats[0]);
  const [withCandidates, setWithCandidates] = useState(true);
  const { isBusy, start, outcome } = useSaving();

  function publish(): void {
    const input = { vocabulary: vocabulary.id, as: format.id, publish: true, withCandidates };
    const type = { name: format.name, extensions: format.extensions };
    const dialog = { title: 'Publish for Skosmos', suggestedName: `${vocabulary.name} for Skosmos`, type };
    start((job) => save('vocabulary.export', input, dialog, job));
  }

  return (
    <Card title="Publish for Skosmos">
      <p className="muted">
        Saves a file for Skosmos or another SKOS browser. It adds what they need spelt out: types, languages,
        a titled scheme with its top concepts, links in both directions, and dates of change. Your vocabulary
        stays as it is.
      </p>
      <div className="row">
        <FormatSelect formats={formats} value={format} onChange={setFormat} />
        <Button variant="primary" icon={Globe} isPending={isBusy} onPress={publish}>
          Publish…
        </Button>
        <CandidatesChoice value={withCandidates} onChange={setWithCandidates} />
      </div>
      <div>
        <Readiness />
        <Unapproved />
        <ExampleUris />
      </div>
      {outcome}
    </Card>
  );
}

function Readiness(): ReactNode {
  const { vocabulary, language } = useVocabulary();
  const { place } = useWorkspace();
  const { data, error } = useCall('checks.summary', { vocabulary: vocabulary.id, language });
  if (error) return <p className="warning-text">The checks could not be run. {messageOf(error)}</p>;
  if (!data) return <p className="readiness muted">Checking…</p>;
  const { errors, warnings } = data;
  return (
    <p className={errors > 0 ? 'readiness warning-text' : 'readiness'}>
      {errors > 0 ? <TriangleAlert aria-hidden /> : <CircleCheck aria-hidden />}
      <span>
        {errors > 0
          ? `${counted(errors, 'integrity error')} would be published too.`
          : `No integrity errors${warnings > 0 ? `, and ${counted(warnings, 'warning')}` : ''}.`}
      </span>
      {errors + warnings > 0 && (
        <Button variant="link" onPress={() => place.go({ tab: 'checks' })}>
          See the checks
        </Button>
      )}
    </p>
  );
}
