import type { ReactNode } from 'react';
import { useCall } from '../../../bridge/queries';
import { ErrorState } from '../../../components/States';
import { CommitteeSection } from '../committee/CommitteeSection';
import { DisplaysSection } from './DisplaysSection';
import { ExportSection } from './ExportSection';
import { SkosmosSection } from './SkosmosSection';
import './publishing.css';

export function PublishTab(): ReactNode {
  const { data: formats, error, refetch } = useCall('vocabulary.formats', {});
  if (error) return <ErrorState title="The formats could not be listed" error={error} onRetry={refetch} />;
  if (!formats) return null;
  return (
    <div className="publish-tab">
      <div className="publish-cards">
        <SkosmosSection formats={formats.filter(({ lossless }) => lossless)} />
        <ExportSection formats={formats} />
        <DisplaysSection />
        <div className="publish-card wide">
          <CommitteeSection />
        </div>
      </div>
    </div>
  );
}
