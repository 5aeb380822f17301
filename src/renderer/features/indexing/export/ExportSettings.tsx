import { useQueries, useQueryClient } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { z } from 'zod';
import { isNarrowed } from '../../../../contract/narrowing';
import type { BatchSummary } from '../../../../contract/review';
import {
  DEFAULT_SUGGESTIONS,
  dspaceColumn,
  sourceCode,
  SUBJECT_FORMATS,
  type SubjectExport,
  type SubjectFormat,
} from '../../../../contract/subject-export';
import type { VocabularySummary } from '../../../../contract/vocabulary';
import { call } from '../../../bridge/call';
import { callQuery, useCall } from '../../../bridge/queries';
import { Choice, Select, StopSlider, WholeNumber } from '../../../components/fields';
import { languageName } from '../../../components/format';
import { NarrowingEditor } from '../../../components/NarrowingEditor';
import { useNotices } from '../../../components/Notices';
import { useWorkspace } from '../../shell/workspace-context';
import { CheckedField } from './CheckedField';
import { FORMAT_HINTS } from './formats';

const THRESHOLDS = Array.from({ length: 20 }, (_, step) => step / 20);
const columnOrOwn = z.preprocess((text: string) => text.trim() || null, dspaceColumn.nullable());

interface Props {
  batches: BatchSummary[];
  vocabularies: VocabularySummary[];
  value: SubjectExport;
  onChange: (change: Partial<SubjectExport>) => void;
}

export function ExportSettings(props: Props): ReactNode {
  const { vocabularies, value, onChange } = props;
  const chosen = vocabularies.filter(({ id }) => value.vocabularies.includes(id));
  return (
    <section className="export-settings" aria-label="What to export">
      <Select
        label="Format"
        hint={FORMAT_HINTS[value.as]}
        value={value.as}
        options={(Object.keys(FORMAT_HINTS) as SubjectFormat[]).map((id) => [
          id,
          `${SUBJECT_FORMATS[id].name} · .${SUBJECT_FORMATS[id].extension}`,
        ])}
        onChange={(as) => onChange({ as })}
      />
      <DocumentChoice {...props} />
      <fieldset className="field">
        <legend>Subjects from</legend>
        {vocabularies.map(({ id, name }) => (
          <Choice
            key={id}
            checked={value.vocabularies.includes(id)}
            onChange={(isOn) =>
              onChange({
                vocabularies: isOn
                  ? [...value.vocabularies, id]
                  : value.vocabularies.filter((each) => each !== id),
              })
            }
          >
            <span className="clip">{name}</span>
          </Choice>
        ))}
      </fieldset>
      <SuggestionChoice {...props} />
      <LanguageChoice {...props} vocabularies={chosen} />
      {value.as.startsWith('marc') &&
        chosen.map((vocabulary) => <SourceCode key={vocabulary.id} vocabulary={vocabulary} />)}
      {value.as === 'dspace' && (
        <CheckedField
          label="Column"
          placeholder="As in the imported file, or dc.subject"
          hint="Such as dc.subject or dc.subject.lcsh[en]."
          initial={value.column ?? ''}
          schema={columnOrOwn}
          onChange={(column) => onChange({ column })}
        />
      )}
      {['csv', 'xlsx', 'jsonl'].includes(value.as) && (
        <Select
          label="A row for each"
          value={value.rowFor}
          options={[
            ['subject', 'Subject of a document'],
            ['document', 'Document'],
          ]}
          onChange={(rowFor) => onChange({ rowFor })}
        />
      )}
    </section>
  );
}

function DocumentChoice({ batches, value: { set, onlyGained }, onChange }: Props): ReactNode {
  const { corpora } = useWorkspace();
  const sources = new Map<string, { text: string; change: Partial<SubjectExport> }>();
  for (const { id, name, set, vocabularies } of batches)
    sources.set(`batch ${id}`, {
      text: `Batch: ${name}`,
      change: { set, vocabularies: vocabularies.map((each) => each.vocabulary) },
    });
  for (const { name } of corpora)
    sources.set(`corpus ${name}`, { text: `Corpus: ${name}`, change: { set: { corpus: name, where: [] } } });
  return (
    <div className="stack">
      <Select
        label="Documents"
        value={set.batch === undefined ? `corpus ${set.corpus}` : `batch ${set.batch}`}
        options={[...sources].map(([key, { text }]) => [key, text])}
        onChange={(key) => onChange(sources.get(key)?.change ?? {})}
      />
      {set.batch === undefined && (
        <details key={set.corpus}>
          <summary>{isNarrowed(set) ? 'Filter (in use)' : 'Filter'}</summary>
          <div className="stack">
            <NarrowingEditor
              corpus={set.corpus}
              value={set}
              onChange={(narrowing) => onChange({ set: { corpus: set.corpus, ...narrowing } })}
            />
          </div>
        </details>
      )}
      <Choice checked={onlyGained} onChange={(isOn) => onChange({ onlyGained: isOn })}>
        Only those that gain a subject
      </Choice>
    </div>
  );
}

function SuggestionChoice({ value: { suggestions }, onChange }: Props): ReactNode {
  return (
    <div className="field">
      <Choice
        checked={suggestions !== null}
        onChange={(isOn) => onChange({ suggestions: isOn ? { ...DEFAULT_SUGGESTIONS, from: [] } : null })}
      >
        Include unreviewed suggestions
      </Choice>
      {suggestions ? (
        <>
          <div className="row">
            <span className="nowrap tabular">Score from {suggestions.threshold.toFixed(2)}</span>
            <StopSlider
              label="Lowest score"
              stops={THRESHOLDS}
              value={suggestions.threshold}
              onChange={(threshold) => onChange({ suggestions: { ...suggestions, threshold } })}
            />
          </div>
          <div className="row">
            At most
            <WholeNumber
              label="Most suggestions for a document"
              value={suggestions.most}
              onChange={(most) =>
                onChange({ suggestions: { ...suggestions, most: most ?? DEFAULT_SUGGESTIONS.most } })
              }
            />
            a document
          </div>
        </>
      ) : (
        <small>Accepted and added subjects always go out.</small>
      )}
    </div>
  );
}

function LanguageChoice({ vocabularies, value, onChange }: Props): ReactNode {
  const overviews = useQueries({
    queries: vocabularies.map(({ id, language }) =>
      callQuery('vocabulary.overview', { vocabulary: id, language }),
    ),
  });
  const tags = new Set([
    ...overviews.flatMap(({ data }) => data?.languages ?? []),
    ...(value.language ? [value.language] : []),
  ]);
  if (tags.size < 2 && value.language === null) return null;
  return (
    <Select
      label="Labels in"
      value={value.language ?? ''}
      options={[
        ['', 'Each vocabulary’s main language'],
        ...[...tags].map((tag) => [tag, languageName(tag)] as const),
      ]}
      onChange={(tag) => onChange({ language: tag || null })}
    />
  );
}

function SourceCode({ vocabulary: { id, name } }: { vocabulary: VocabularySummary }): ReactNode {
  const client = useQueryClient();
  const { attempt } = useNotices();
  const { data: code } = useCall('subjects.sourceCode', { vocabulary: id }, { isFleeting: true });

  async function remember(chosen: string): Promise<void> {
    await attempt(
      'The source code was not saved',
      call('subjects.setSourceCode', { vocabulary: id, code: chosen }),
    );
    await client.invalidateQueries({
      predicate: ({ queryKey }) => String(queryKey[0]).startsWith('subjects.'),
    });
  }

  if (code === undefined) return null;
  return (
    <CheckedField
      label={`MARC source code for “${name}”`}
      hint="Such as lcsh, mesh or stw. Use local for your own."
      initial={code}
      schema={sourceCode}
      onChange={(chosen) => void remember(chosen)}
    />
  );
}
