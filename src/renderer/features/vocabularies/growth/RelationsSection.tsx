import { Network, RefreshCw } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Link, ProposalList, RelationKind } from '../../../../contract/growth';
import { Button } from '../../../components/Button';
import { Choice } from '../../../components/fields';
import { formatCount } from '../../../components/format';
import { EmptyState } from '../../../components/States';
import { useVocabulary } from '../vocabulary-context';
import { ByMeaning, MeaningNote } from './ByMeaning';
import { DocumentsPicker, useDocuments } from './DocumentsPicker';
import { Fetched } from '../../../components/Fetched';
import { Proposals, type Alternative } from './Proposals';
import { SectionControls } from './SectionControls';
import { useGrowing } from './useGrowing';

const as =
  (type: 'broader' | 'narrower' | 'related'): Alternative['instead'] =>
  (link) =>
    link.type === 'altLabel' ? null : { ...link, type };

const reversedMerge = (link: Link): Link | null =>
  link.type === 'merge' ? { ...link, concept: link.target, target: link.concept } : null;

interface Kind {
  name: string;
  heading: string;
  /** Where such proposals come from. */
  basis: string;
  alternatives: Alternative[];
}

const KINDS: Record<RelationKind, Kind> = {
  broader: {
    name: 'Broader',
    heading: 'Broader concept',
    basis: 'a shared head noun, phrases like “X such as Y”, and a concept that seldom occurs without another',
    alternatives: [
      { key: 'F', name: 'Flip and accept', instead: as('narrower') },
      { key: 'T', name: 'Relate instead', instead: as('related') },
    ],
  },
  synonyms: {
    name: 'Synonyms',
    heading: 'Other name',
    basis: 'acronyms, other spellings, and phrases like “also known as”',
    alternatives: [{ key: 'F', name: 'Flip and merge', instead: reversedMerge }],
  },
  related: {
    name: 'Related',
    heading: 'Related concept',
    basis: 'concepts that share documents far more often than by chance',
    alternatives: [
      { key: 'U', name: 'First under second', instead: as('broader') },
      { key: 'F', name: 'Second under first', instead: as('narrower') },
    ],
  },
};

export function RelationsSection(): ReactNode {
  const { vocabulary, language } = useVocabulary();
  const set = useDocuments();
  const [withDismissed, setWithDismissed] = useState(false);
  return (
    <>
      <SectionControls>
        <Choice checked={withDismissed} onChange={setWithDismissed}>
          Show dismissed
        </Choice>
        {set && <DocumentsPicker set={set} />}
      </SectionControls>
      <ByMeaning language={language}>
        {(byMeaning) => (
          <Fetched
            name="growth.relations"
            input={{ of: vocabulary.id, language, set, withDismissed, byMeaning }}
            title="Looking for relations"
            failure="No relations could be proposed"
          >
            {(lists, again) => (
              <Relations
                lists={lists}
                hasDocuments={set !== null}
                isByMeaning={byMeaning !== null}
                again={again}
              />
            )}
          </Fetched>
        )}
      </ByMeaning>
    </>
  );
}

interface Props {
  lists: Record<RelationKind, ProposalList>;
  hasDocuments: boolean;
  isByMeaning: boolean;
  again: () => void;
}

function Relations({ lists, hasDocuments, isByMeaning, again }: Props): ReactNode {
  const [{ relations: shown }, change] = useGrowing();
  const kinds = Object.keys(KINDS) as RelationKind[];
  const { heading, basis, alternatives } = KINDS[shown];
  const following = kinds.slice(kinds.indexOf(shown) + 1).find((kind) => lists[kind].proposals.length > 0);
  const next = (
    <>
      {following && (
        <Button variant="primary" onPress={() => change({ relations: following })}>
          Go on to {KINDS[following].name}
        </Button>
      )}
      <Button icon={RefreshCw} onPress={again}>
        Look again
      </Button>
    </>
  );
  return (
    <>
      <div className="toolbar secondary grow-bar kinds">
        <nav aria-label="Kinds of relation">
          {kinds.map((kind) => (
            <Button
              key={kind}
              variant="quiet"
              aria-current={kind === shown}
              onPress={() => change({ relations: kind })}
            >
              {KINDS[kind].name}{' '}
              <span className="badge">
                {formatCount(lists[kind].proposals.length) + (lists[kind].hasMore ? '+' : '')}
              </span>
            </Button>
          ))}
        </nav>
        <small className="clip">
          From {isByMeaning && shown !== 'related' && 'meaning, '}
          {basis}. Strongest first.
        </small>
      </div>
      {lists[shown].proposals.length === 0 ? (
        <>
          <EmptyState icon={Network} title="Nothing to propose" actions={next}>
            {hasDocuments
              ? 'More concepts, or more documents, will give more evidence.'
              : 'The project has no documents, so only the labels are evidence.'}
          </EmptyState>
          <MeaningNote />
        </>
      ) : (
        <Proposals key={shown} {...lists[shown]} {...{ heading, alternatives, next }} />
      )}
    </>
  );
}
