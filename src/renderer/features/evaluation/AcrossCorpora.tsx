import { useQueryClient } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { MOST_CHARTED, type Evaluation, type KeyphraseResult } from '../../../contract/evaluation';
import { estimateCells, estimateColumns } from '../../../contract/evaluation-tables';
import { call } from '../../bridge/call';
import { useCall } from '../../bridge/queries';
import { Select } from '../../components/fields';
import { ErrorState } from '../../components/States';
import { useWorkspace } from '../shell/workspace-context';
import { CurvePanel } from './CurvePanel';
import { RunBar } from './form-parts';
import { onlyTheBest, seriesColour, shortName } from './wording';

export function AcrossCorpora({ evaluation }: { evaluation: Evaluation<KeyphraseResult> }): ReactNode {
  const { id, contenders, settings } = evaluation;
  const { corpora, evaluating } = useWorkspace();
  const client = useQueryClient();
  const [wanted, setWanted] = useState('');
  const { data: sets, error, refetch } = useCall('evaluations.acrossCorpora', { id }, { isFleeting: true });
  if (error) return <ErrorState title="The evaluations could not be read" error={error} onRetry={refetch} />;
  if (!sets) return null;

  const drawn = sets
    .flatMap(({ rio, ...set }) => (rio === null ? [] : [{ ...set, rio }]))
    .sort((a, b) => a.rio - b.rio);
  const endless = sets.filter(({ rio }) => rio === null).map(({ name }) => name);
  const others = corpora
    .map(({ name }) => name)
    .filter(
      (name) => !sets.some((set, place) => set.name === name && (place === 0 || set.f1s.every(Boolean))),
    );
  const corpus = others.find((name) => name === wanted) ?? others.at(0);
  const add = (name: string): void =>
    evaluating.run(async (options) => {
      await call(
        'evaluations.keyphrases',
        { ...settings, set: { corpus: name }, learningCurve: false },
        options,
      );
      await client.invalidateQueries({ queryKey: ['evaluations.acrossCorpora'] });
      return null;
    });

  return (
    <>
      <p className="verdict">
        <strong>Do these methods do better where more of the keywords are in the text?</strong>{' '}
        {sets.length > 1
          ? `Each corpus has its latest saved scores for the first ${settings.k} phrases.`
          : corpus
            ? 'Add another corpus to see.'
            : 'Import another corpus with keywords to see.'}
      </p>
      <CurvePanel
        title="F1 against RIO"
        x={{ label: 'Keywords in the text for each one that is not (RIO)', isFractional: true }}
        marks={drawn.map(({ name, rio }) => ({ at: rio, label: name }))}
        y={{ label: `F1 of the first ${settings.k}` }}
        curves={contenders.slice(0, MOST_CHARTED).map((contender, place) => ({
          label: shortName(contender),
          colour: seriesColour(place),
          points: drawn.flatMap(({ name: note, rio, f1s }) => {
            const f1 = f1s[place];
            return f1 ? [{ x: rio, y: f1.value, interval: [f1.low, f1.high] as [number, number], note }] : [];
          }),
        }))}
        table={() => ({
          columns: ['corpus', 'idp', 'rio', 'name', ...estimateColumns('f1')],
          rows: sets.flatMap(({ name, idp, rio, f1s }) =>
            f1s.flatMap((f1, place) =>
              f1 ? [[name, idp, rio, contenders[place].name, ...estimateCells(f1)]] : [],
            ),
          ),
        })}
      >
        Bars are 95% intervals. Corpora also differ in length and in how many keywords they have.
        {endless.length > 0 && ` Not drawn, since every keyword is in the text: ${endless.join(', ')}.`}
        {onlyTheBest(contenders)}
      </CurvePanel>
      {corpus && (
        <RunBar label="Evaluate it and add it" onRun={() => add(corpus)}>
          <Select
            label="Another corpus"
            hideLabel
            value={corpus}
            options={others.map((name) => [name, name] as const)}
            onChange={setWanted}
          />
        </RunBar>
      )}
    </>
  );
}
