import type { ReactNode } from 'react';
import type { KeyphraseResult, PartScore } from '../../../contract/evaluation';
import { formatRio, formatScore, scoreTable } from '../../../contract/evaluation-tables';
import { counted } from '../../components/format';
import { ContenderCell, EstimateCell, Panel } from './Panel';
import { percent } from './wording';

function PartCell({ part, measure }: { part: PartScore; measure: 'f1' | 'recall' }): ReactNode {
  return part[measure].high > 0 ? (
    <EstimateCell estimate={part[measure]} />
  ) : (
    <td className="number">{part.documents > 0 ? 0 : '–'}</td>
  );
}

export function PhraseMeasures({ result }: { result: KeyphraseResult }): ReactNode {
  const { contenders, presence, goldLength, goldMultiWord, settings } = result;
  const { idp, odp, rio, ceiling } = presence;
  const [{ present, absent }] = contenders;
  return (
    <>
      <p className="verdict">
        <strong>{percent(idp)} of the keywords are in their document’s text</strong> (IDP), and {percent(odp)}{' '}
        are not (ODP): a ratio of {formatRio(rio)} (RIO). Taking {counted(settings.k, 'phrase')} from the text
        could reach a recall of {formatScore(ceiling.recall)} at most, and an F1 of {formatScore(ceiling.f1)}.
      </p>
      <Panel title="What kind of phrases each method finds" table={() => scoreTable(result)}>
        <div className="plain-table two-lines">
          <table>
            <thead>
              <tr>
                <th>Method or model</th>
                <th className="number">
                  Words in a phrase <small>people’s have {goldLength.toFixed(2)}</small>
                </th>
                <th className="number">
                  Right multi-word phrases <small>of {goldMultiWord.toFixed(2)} a document</small>
                </th>
                <th className="number">
                  F1 <small>keywords in the text</small>
                </th>
                <th className="number">
                  Recall <small>in the text</small>
                </th>
                <th className="number">
                  F1 <small>keywords not in it</small>
                </th>
                <th className="number">
                  Recall <small>not in it</small>
                </th>
              </tr>
            </thead>
            <tbody>
              {contenders.map((contender, place) => (
                <tr key={contender.name}>
                  <ContenderCell contender={contender} place={place} />
                  <td className="number">{contender.meanLength.toFixed(2)}</td>
                  <td className="number">{contender.rightMultiWord.toFixed(2)}</td>
                  <PartCell part={contender.present} measure="f1" />
                  <PartCell part={contender.present} measure="recall" />
                  <PartCell part={contender.absent} measure="f1" />
                  <PartCell part={contender.absent} measure="recall" />
                </tr>
              ))}
            </tbody>
          </table>
        </div>
        <small>
          Keywords in the text are scored over the {counted(present.documents, 'document')} with any, and the
          others over {counted(absent.documents, 'document')}. A method that only takes phrases from the text
          scores 0 on those.
        </small>
      </Panel>
    </>
  );
}
