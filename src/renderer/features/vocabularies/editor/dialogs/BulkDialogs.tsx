import { useState, type ReactNode } from 'react';
import { noteType, type NoteType, type ResourceName } from '../../../../../contract/vocabulary';
import { Choice, Select, TextField } from '../../../../components/fields';
import { languageName } from '../../../../components/format';
import { languageOptions } from '../../languages';
import { useVocabulary } from '../../vocabulary-context';
import { urisOf } from '../commands';
import { TITLES } from '../form/text-fields';
import type { Row } from '../list/sources';
import { called } from '../marks';
import { EditDialog } from './EditDialog';

export const SchemeDialog = ({ rows }: { rows: Row[] }): ReactNode => (
  <GroupDialog rows={rows} kind="scheme" groups={useVocabulary().overview.schemes} />
);

export const CollectionDialog = ({ rows }: { rows: Row[] }): ReactNode => (
  <GroupDialog rows={rows} kind="collection" groups={useVocabulary().overview.collections} />
);

function GroupDialog({
  rows,
  kind,
  groups,
}: {
  rows: Row[];
  kind: 'scheme' | 'collection';
  groups: ResourceName[];
}): ReactNode {
  const [target, setTarget] = useState(groups.at(0)?.uri ?? '');
  const [type, setType] = useState<'link' | 'unlink'>('link');
  const relation = kind === 'scheme' ? 'inScheme' : 'memberOf';
  return (
    <EditDialog
      title={`Change the ${kind}s of ${called(rows)}`}
      about={
        target ? undefined : `The vocabulary has no ${kind} yet. Make one with the New button above the list.`
      }
      verb={type === 'link' ? 'Add' : 'Remove'}
      edit={target ? { type, relation, resources: urisOf(rows), target } : null}
    >
      {target && (
        <>
          <Select
            label={kind === 'scheme' ? 'Scheme' : 'Collection'}
            value={target}
            options={groups.map(({ uri, label }) => [uri, label])}
            onChange={setTarget}
          />
          <div className="row">
            <Choice group="linking" checked={type === 'link'} onChange={() => setType('link')}>
              Add to it
            </Choice>
            <Choice group="linking" checked={type === 'unlink'} onChange={() => setType('unlink')}>
              Remove from it
            </Choice>
          </div>
        </>
      )}
    </EditDialog>
  );
}

export function NoteDialog({ rows }: { rows: Row[] }): ReactNode {
  const { overview, language: shown } = useVocabulary();
  const [field, setField] = useState<NoteType>('editorialNote');
  const [language, setLanguage] = useState(shown);
  const [text, setText] = useState('');
  return (
    <EditDialog
      title={`Add a note to ${called(rows)}`}
      verb="Add"
      edit={
        text.trim() ? { type: 'set-value', resources: urisOf(rows), field, to: { text, language } } : null
      }
    >
      <TextField label="Text" autoFocus value={text} onChange={setText} />
      <div className="columns">
        <Select
          label="Type"
          value={field}
          options={noteType.options.map((type) => [type, TITLES[type]])}
          onChange={setField}
        />
        <Select
          label="Language"
          value={language}
          options={languageOptions([shown, ...overview.languages])}
          onChange={setLanguage}
        />
      </div>
    </EditDialog>
  );
}

export function ReplaceDialog({ rows }: { rows: Row[] }): ReactNode {
  const { overview } = useVocabulary();
  const [find, setFind] = useState('');
  const [replacement, setReplacement] = useState('');
  const [language, setLanguage] = useState('');
  return (
    <EditDialog
      title={`Replace in the labels of ${called(rows)}`}
      about="Capitals and accents must match. Preferred, alternative and hidden labels are all changed."
      verb="Replace"
      edit={
        find
          ? {
              type: 'replace-in-labels',
              resources: urisOf(rows),
              find,
              replacement,
              language: language || null,
            }
          : null
      }
    >
      <div className="columns">
        <TextField label="Find" autoFocus value={find} onChange={setFind} />
        <TextField label="Replace with" value={replacement} onChange={setReplacement} />
        {overview.languages.length > 1 && (
          <Select
            label="Language"
            value={language}
            options={[
              ['', 'Every language'],
              ...overview.languages.map((tag) => [tag, languageName(tag)] as const),
            ]}
            onChange={setLanguage}
          />
        )}
      </div>
    </EditDialog>
  );
}
