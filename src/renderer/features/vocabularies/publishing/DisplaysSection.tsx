import { FileText, Printer } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { displayId, type DisplayId } from '../../../../contract/publishing';
import { call, save } from '../../../bridge/call';
import { Button } from '../../../components/Button';
import { Choice, Select } from '../../../components/fields';
import { languageName } from '../../../components/format';
import { useVocabulary } from '../vocabulary-context';
import { CandidatesChoice, Card } from './controls';
import { DisplayPreview } from './DisplayPreview';
import { useSaving } from './useSaving';

const DISPLAYS: Record<DisplayId, [name: string, holds: string]> = {
  alphabetical: ['Alphabetical', 'every term, with its notes and links'],
  hierarchical: ['Hierarchical', 'each top term, with all below it'],
  permuted: ['Permuted', 'terms under each of their words'],
};

type Paper = 'A4' | 'Letter';
const USUAL_PAPER: Paper = /-(US|CA|MX)$/.test(navigator.language) ? 'Letter' : 'A4';

export function DisplaysSection(): ReactNode {
  const { vocabulary, overview, language: shown } = useVocabulary();
  const [display, setDisplay] = useState<DisplayId>('alphabetical');
  const [chosenLanguage, setLanguage] = useState<string | null>(null);
  const [withCandidates, setWithCandidates] = useState(true);
  const [paper, setPaper] = useState(USUAL_PAPER);
  const { isBusy, start, outcome } = useSaving();

  const language = chosenLanguage ?? shown;
  const languages = [...new Set([language, ...overview.languages].filter(Boolean))].sort((a, b) =>
    languageName(a).localeCompare(languageName(b)),
  );
  const input = { vocabulary: vocabulary.id, display, language, withCandidates };
  const suggestedName = `${vocabulary.name.slice(0, 100)} ${display}${languages.length > 1 ? ` ${language}` : ''}`;
  const savePdf = (): void => start((job) => call('files.savePdf', { input, paper, suggestedName }, job));
  function savePage(): void {
    const type = { name: 'Web page', extensions: ['html'] };
    start((job) =>
      save('display.export', input, { title: 'Save the display as a web page', suggestedName, type }, job),
    );
  }

  return (
    <Card title="Printed displays" wide>
      <div className="display-columns">
        <div className="stack">
          <p className="muted">The thesaurus for people to read, laid out as ANSI/NISO Z39.19 describes.</p>
          <fieldset>
            <legend className="visually-hidden">Display</legend>
            {displayId.options.map((id) => (
              <Choice key={id} group="display" checked={id === display} onChange={() => setDisplay(id)}>
                {DISPLAYS[id][0]} <span className="muted">{DISPLAYS[id][1]}</span>
              </Choice>
            ))}
          </fieldset>
          <div className="row">
            {languages.length > 1 && (
              <Select
                label="Language"
                value={language}
                options={languages.map((tag) => [tag, languageName(tag)])}
                onChange={setLanguage}
              />
            )}
            <Select<Paper>
              label="Paper"
              value={paper}
              options={[
                ['A4', 'A4'],
                ['Letter', 'US Letter'],
              ]}
              onChange={setPaper}
            />
          </div>
          <CandidatesChoice value={withCandidates} onChange={setWithCandidates} />
          <div className="row">
            <Button icon={Printer} isPending={isBusy} onPress={savePdf}>
              Save as PDF…
            </Button>
            <Button icon={FileText} isPending={isBusy} onPress={savePage}>
              Save as web page…
            </Button>
          </div>
          {outcome}
        </div>
        <DisplayPreview input={input} />
      </div>
    </Card>
  );
}
