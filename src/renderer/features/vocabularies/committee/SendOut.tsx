import { Sheet } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { save } from '../../../bridge/call';
import { Button } from '../../../components/Button';
import { Choice, Select } from '../../../components/fields';
import { counted, languageName } from '../../../components/format';
import { useSaving } from '../publishing/useSaving';
import { useVocabulary } from '../vocabulary-context';

const FORMATS = { xlsx: 'Excel', csv: 'CSV' };

export function SendOut(): ReactNode {
  const { vocabulary, overview, language } = useVocabulary();
  const [format, setFormat] = useState<keyof typeof FORMATS>('xlsx');
  const [second, setSecond] = useState('');
  const [wantsCandidates, setWantsCandidates] = useState(false);
  const { isBusy, start, outcome } = useSaving();
  const first = language || vocabulary.language;
  const others = overview.languages.filter((tag) => tag && tag !== first);
  const languages = others.includes(second) ? [first, second] : [first];
  const onlyCandidates = wantsCandidates && overview.candidates > 0;

  function send(): void {
    if (isBusy) return;
    const type = { name: FORMATS[format], extensions: [format] };
    const dialog = {
      title: 'Save a sheet for the committee',
      suggestedName: `${vocabulary.name} for review`,
      type,
    };
    start((job) =>
      save('committee.export', { vocabulary: vocabulary.id, languages, onlyCandidates }, dialog, job),
    );
  }

  return (
    <div className="stack">
      <p className="muted">
        Saves a spreadsheet in which anyone can change terms, synonyms, notes and links, add rows and leave
        comments. You can go on editing while it is out.
      </p>
      <div className="row">
        <Select
          label="Sheet format"
          hideLabel
          value={format}
          options={Object.entries(FORMATS) as [typeof format, string][]}
          onChange={setFormat}
        />
        {others.length > 0 && (
          <Select
            label="Languages of the sheet"
            hideLabel
            value={languages[1] ?? ''}
            options={[
              ['', languageName(first)],
              ...others.map((tag) => [tag, `${languageName(first)} and ${languageName(tag)}`] as const),
            ]}
            onChange={setSecond}
          />
        )}
        <Button icon={Sheet} isDisabled={overview.concepts === 0} onPress={send}>
          Save a sheet…
        </Button>
        {overview.candidates > 0 && (
          <Choice checked={onlyCandidates} onChange={setWantsCandidates}>
            Only the {counted(overview.candidates, 'candidate')}
          </Choice>
        )}
      </div>
      {outcome}
    </div>
  );
}
