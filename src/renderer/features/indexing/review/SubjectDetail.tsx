import { ChevronDown, ChevronUp } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Sheet, SheetRow } from '../../../../contract/review';
import type { ResourceName } from '../../../../contract/vocabulary';
import { IconButton } from '../../../components/Button';
import { counted, formatCount, formatMoment } from '../../../components/format';
import type { Desk } from './desk';
import { formatScore } from './rows';

const MOST_NAMES = 8;

function listNames(concepts: ResourceName[]): string {
  const names = concepts.slice(0, MOST_NAMES).map(({ label }) => label);
  return (
    names.join('; ') + (concepts.length > MOST_NAMES ? `; and ${concepts.length - MOST_NAMES} more` : '')
  );
}

function explainScore(
  { score, suggestedBy, vocabulary, state, at }: SheetRow,
  { groups }: Sheet,
): string | null {
  if (score === null) return null;
  const model = groups.find((group) => group.vocabulary === vocabulary)?.model;
  const meaning =
    model?.isCalibrated && suggestedBy === `model ${model.name}`
      ? `about ${Math.round(score * 100)} in 100 such suggestions are right.`
      : 'it sets the order, and is not a chance of being right.';
  const when = state === 'suggested' && at ? `, ${formatMoment(at)}` : '';
  return `Score ${formatScore(score)}: ${meaning} From ${suggestedBy}${when}.`;
}

interface Props {
  desk: Desk;
  sheet: Sheet;
  row: SheetRow | undefined;
  place: number;
}

export function SubjectDetail({ desk, sheet, row, place }: Props): ReactNode {
  return (
    <section className="desk-detail" aria-label="Selected subject" tabIndex={0}>
      {row ? (
        <>
          <h3>
            {row.path.length > 0 && <small>{row.path.join(' › ')} › </small>}
            <bdi>{row.label}</bdi>
          </h3>
          <Evidence desk={desk} row={row} place={place} />
          {row.scopeNote && <p dir="auto">{row.scopeNote}</p>}
          {(['broader', 'narrower'] as const).map(
            (relation) =>
              // The path shows one broader concept already.
              row[relation].length > (relation === 'broader' ? 1 : 0) && (
                <p key={relation}>
                  <span className="muted">{relation === 'broader' ? 'Broader' : 'Narrower'}: </span>
                  {listNames(row[relation])}
                </p>
              ),
          )}
          <small>{explainScore(row, sheet)}</small>
        </>
      ) : (
        <p className="muted">
          {sheet.isReviewed
            ? 'This document is reviewed. You can still change its subjects.'
            : 'Press S to add a subject that is missing, or Enter to mark the document as reviewed and move on.'}
        </p>
      )}
      {sheet.unresolved.length > 0 && (
        <small>
          The record has {counted(sheet.unresolved.length, 'other subject')} from none of these vocabularies.
        </small>
      )}
    </section>
  );
}

function Evidence({ desk, row, place }: Pick<Props, 'desk' | 'place'> & { row: SheetRow }): ReactNode {
  const { mentions, evidence, suggestedBy } = row;
  if (mentions === 0)
    return (
      <p className="warning-text">
        Not named in the text.{suggestedBy?.startsWith('model ') && ' It comes from similar documents.'}
      </p>
    );
  const step = (by: 1 | -1) => () => desk.enqueue(() => desk.stepEvidence(by));
  return (
    <div className="row">
      <span className="grow tabular">
        Named {mentions === 1 ? 'once' : counted(mentions, 'time')}
        {mentions > 1 && (
          <span className="muted">
            {' '}
            · showing {formatCount(place + 1)} of {evidence.length < mentions && 'the first '}
            {formatCount(evidence.length)}
          </span>
        )}
      </span>
      <IconButton icon={ChevronUp} label="Previous mention" preventFocusOnPress onPress={step(-1)} />
      <IconButton icon={ChevronDown} label="Next mention" preventFocusOnPress onPress={step(1)} />
    </div>
  );
}
