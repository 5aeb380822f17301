import { ChevronDown, ChevronUp, SquareArrowOutUpRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { makerName } from '../../../../contract/indexing';
import type { Sheet, SheetRow } from '../../../../contract/review';
import { IconButton } from '../../../components/Button';
import { counted, formatCount } from '../../../components/format';
import { provenanceOf } from '../../../components/provenance';
import { useWorkspace } from '../../shell/workspace-context';
import type { Desk } from './desk';
import { hundredths } from './rows';

const MOST_NAMES = 8;

function listNames(names: string[]): string {
  const more = names.length - MOST_NAMES;
  return names.slice(0, MOST_NAMES).join('; ') + (more > 0 ? `; and ${formatCount(more)} more` : '');
}

function explainScore({ score, suggestedBy, vocabulary }: SheetRow, { groups }: Sheet): string {
  if (score === null) return '';
  const model = groups.find((group) => group.vocabulary === vocabulary)?.model;
  return model?.isCalibrated && suggestedBy === makerName(model.name)
    ? `About ${hundredths(score)} in 100 suggestions with this score are right.`
    : 'Its score only sets the order.';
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
          <Heading row={row} />
          <Evidence desk={desk} row={row} place={place} />
          {row.scopeNote && <p dir="auto">{row.scopeNote}</p>}
          {(['broader', 'narrower'] as const).map(
            (relation) =>
              // The path shows one broader concept already.
              row[relation].length > (relation === 'broader' ? 1 : 0) && (
                <p key={relation}>
                  <span className="muted">{relation === 'broader' ? 'Broader' : 'Narrower'}: </span>
                  {listNames(row[relation].map(({ label }) => label))}
                </p>
              ),
          )}
          <small>
            {provenanceOf(row)}. {explainScore(row, sheet)}
          </small>
        </>
      ) : (
        <p className="muted">
          {sheet.isReviewed
            ? 'This document is reviewed. You can still change its subjects.'
            : 'Press S to add a subject that is missing, or Enter to mark the document as reviewed and move on. What you leave undecided is not assigned.'}
        </p>
      )}
      {sheet.unresolved.length > 0 && (
        <small>In the record, but in none of these vocabularies: {listNames(sheet.unresolved)}</small>
      )}
    </section>
  );
}

function Heading({ row }: { row: SheetRow }): ReactNode {
  const { place, show } = useWorkspace();
  function showInEditor(): void {
    place.go({ id: row.vocabulary, tab: 'concepts', selected: row.uri });
    show('vocabularies');
  }
  return (
    <div className="row">
      <h3 className="grow">
        {row.path.length > 0 && <small>{row.path.join(' › ')} › </small>}
        <bdi>{row.label}</bdi>
      </h3>
      {row.kind !== null && (
        <IconButton icon={SquareArrowOutUpRight} label="Show in the vocabulary" onPress={showInEditor} />
      )}
    </div>
  );
}

function Evidence({ desk, row, place }: Pick<Props, 'desk' | 'place'> & { row: SheetRow }): ReactNode {
  const { mentions, evidence, suggestedBy } = row;
  if (mentions === 0)
    return (
      <p className="warning-text">
        Not named in the text.
        {suggestedBy === makerName(null) && ' Its label is close in meaning to what the text says.'}
        {suggestedBy && suggestedBy !== makerName(null) && ' The model went by other words in it.'}
      </p>
    );
  const step = (by: 1 | -1) => () => desk.enqueue(() => desk.stepEvidence(by));
  return (
    <div className="row">
      <span className="grow tabular">
        Named {['once', 'twice'][mentions - 1] ?? counted(mentions, 'time')}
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
