import { Ban, Check, CircleCheck, Minus, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Link, LinkStanding, Proposal, ProposalList } from '../../../../contract/growth';
import type { Table } from '../../../../contract/results';
import { call } from '../../../bridge/call';
import { useCall } from '../../../bridge/queries';
import { counted, formatCount } from '../../../components/format';
import { EmptyState, ErrorState } from '../../../components/States';
import type { Column } from '../../../components/VirtualGrid';
import { useVocabulary } from '../vocabulary-context';
import { Outcome } from './Outcome';
import { LINK_WORDS, ProposalPane } from './ProposalPane';
import { useWorklist } from './useWorklist';
import { Waiting } from './Waiting';
import { WorklistView, type Action } from './WorklistView';

/** Accepts a proposal as another link between the same ends. */
export interface Alternative {
  key: string;
  name: string;
  /** Null where it does not apply. */
  instead: (link: Link) => Link | null;
}

interface Props extends ProposalList {
  /** Of the column for the second end. */
  heading: string;
  alternatives: Alternative[];
  /** What to do when the list is done. */
  next: ReactNode;
}

export function Proposals(props: Props): ReactNode {
  const { vocabulary, language } = useVocabulary();
  const input = { vocabulary: vocabulary.id, language, links: props.proposals.map(({ link }) => link) };
  const { data, error, refetch } = useCall('growth.links', input, { keepPrevious: true });
  if (error) return <ErrorState title="The proposals could not be checked" error={error} onRetry={refetch} />;
  return data ? <ProposalWorklist {...props} saved={data} /> : <Waiting />;
}

function ProposalWorklist(props: Props & { saved: LinkStanding[] }): ReactNode {
  const { proposals, hasMore, heading, alternatives, next, saved } = props;
  const { vocabulary, language, open } = useVocabulary();
  const list = useWorklist(saved);
  const { standings, cursor } = list;
  const current = cursor < 0 ? undefined : proposals[cursor];

  function judge(verdict: 'accepted' | 'dismissed' | 'open', link: Link | null | undefined): void {
    if (!current || !link) return;
    const work = call('growth.judge', { vocabulary: vocabulary.id, language, link, verdict });
    list.decide(cursor, `“${current.from}” and “${current.to}”`, { state: verdict, note: '' }, work);
  }
  const actions: Action[] = [
    { key: 'A', name: 'Accept', run: () => judge('accepted', current?.link) },
    { key: 'D', name: 'Dismiss', run: () => judge('dismissed', current?.link) },
    ...alternatives.map(({ key, name, instead }) => {
      const link = current && instead(current.link);
      return { key, name, isDisabled: !link, run: () => judge('accepted', link) };
    }),
    { key: 'O', name: 'open concept', isMinor: true, run: () => current && open(current.link.concept) },
    { key: 'Delete', name: 'take back', isMinor: true, run: () => judge('open', current?.link) },
  ];

  const name = (text: string, index: number): ReactNode => (
    <bdi className={standings[index].state === 'open' ? 'term' : 'term decided'} title={text}>
      {text}
    </bdi>
  );
  const width = 'minmax(90px, 5fr)';
  const columns: Column<Proposal>[] = [
    { id: 'from', header: 'Concept', width, cell: ({ from }, index) => name(from, index) },
    {
      id: 'link',
      header: 'Link',
      width: '96px',
      className: 'muted',
      cell: ({ link }) => LINK_WORDS[link.type].short,
    },
    { id: 'to', header: heading, width, cell: ({ to }, index) => name(to, index) },
    {
      id: 'decision',
      header: 'Evidence or decision',
      width: 'minmax(90px, 4fr)',
      cell: (proposal, index) => <Standing proposal={proposal} {...standings[index]} />,
    },
  ];
  const table = (): Table => ({
    columns: ['concept', 'link', 'to', 'evidence', 'decision', 'note'],
    rows: proposals.map(({ from, link, to, reasons }, index) => {
      const { state, note } = standings[index];
      return [from, LINK_WORDS[link.type].short, to, reasons.map(({ detail }) => detail), state, note];
    }),
  });
  const tally = (state: LinkStanding['state']): string =>
    formatCount(standings.filter((one) => one.state === state).length);

  return (
    <WorklistView
      label="Proposals"
      rows={proposals}
      {...{ columns, table, list, actions }}
      summary={`${formatCount(list.waiting)} of ${counted(proposals.length, 'proposal')} to decide${hasMore ? ', and more after these' : ''}`}
    >
      {current ? (
        <ProposalPane key={cursor} proposal={current} />
      ) : (
        <EmptyState icon={CircleCheck} title="The list is done" actions={next}>
          {tally('accepted')} accepted, {tally('dismissed')} dismissed.
        </EmptyState>
      )}
    </WorklistView>
  );
}

function Standing({ proposal, state, note }: LinkStanding & { proposal: Proposal }): ReactNode {
  if (state === 'open') {
    const summaries = new Set(proposal.reasons.map(({ summary }) => summary).filter(Boolean));
    return <span className="muted">{[...summaries].join(', ')}</span>;
  }
  const ways: Record<typeof state, [LucideIcon, string]> = {
    accepted: [Check, note ? `Accepted: ${note}` : 'Accepted'],
    dismissed: [Ban, 'Dismissed'],
    moot: [Minus, note],
  };
  const [icon, text] = ways[state];
  return <Outcome {...{ state, icon, text }} />;
}
