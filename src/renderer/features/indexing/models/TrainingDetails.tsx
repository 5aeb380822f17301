import type { ReactNode } from 'react';
import type { ModelSummary, UnresolvedSubject } from '../../../../contract/models';
import { useCall } from '../../../bridge/queries';
import { counted, formatCount } from '../../../components/format';
import { ExportMenu } from '../../../components/results/ExportMenu';

const SHOWN = 100;

const REASONS: Record<UnresolvedSubject['reason'], string> = {
  unknown: 'Not in the vocabulary',
  ambiguous: 'The label of several concepts',
  excluded: 'Excluded or deprecated',
};

export function TrainingDetails({ model }: { model: ModelSummary }): ReactNode {
  const { data } = useCall('models.trainingSet', { model: model.id });
  if (!data) return null;
  const { documents, unresolved } = data;
  const answers = new Set(documents.flatMap(({ gold }) => gold)).size;
  const isForSubjects = model.vocabulary !== null;
  return (
    <section className="stack" aria-label="Training set">
      <div className="row">
        <h3>Training set</h3>
        <span className="muted grow">
          {counted(documents.length, 'document')}, with{' '}
          {counted(answers, isForSubjects ? 'concept' : 'different keyword')}
        </span>
        <ExportMenu
          label="Export the training set"
          name={`${model.name} training set`}
          table={() =>
            isForSubjects
              ? {
                  columns: ['corpus', 'id', 'subjects', 'rejected'],
                  rows: documents.map(({ corpus, id, gold, rejected }) => [corpus, id, gold, rejected]),
                }
              : {
                  columns: ['corpus', 'id', 'keywords'],
                  rows: documents.map(({ corpus, id, gold }) => [corpus, id, gold]),
                }
          }
        />
      </div>
      {unresolved.length > 0 && (
        <>
          <div className="row">
            <h3>Not learned</h3>
            <span className="muted grow">
              {counted(unresolved.length, 'subject')}
              {unresolved.length > SHOWN && `; the commonest ${SHOWN} are shown`}
            </span>
            <ExportMenu
              label="Export the subjects that were not learned"
              name={`${model.name} subjects not learned`}
              table={() => ({
                columns: ['subject', 'reason', 'documents'],
                rows: unresolved.map(({ subject, reason, documents }) => [
                  subject,
                  REASONS[reason],
                  documents,
                ]),
              })}
            />
          </div>
          <div className="plain-table">
            <table>
              <thead>
                <tr>
                  <th>Subject</th>
                  <th>Why</th>
                  <th className="number">Documents</th>
                </tr>
              </thead>
              <tbody>
                {unresolved.slice(0, SHOWN).map(({ subject, reason, documents }, i) => (
                  <tr key={i}>
                    <td>{subject}</td>
                    <td>{REASONS[reason]}</td>
                    <td className="number">{formatCount(documents)}</td>
                  </tr>
                ))}
              </tbody>
            </table>
          </div>
        </>
      )}
    </section>
  );
}
