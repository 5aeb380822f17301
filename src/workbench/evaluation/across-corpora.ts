import type {
  CorpusScores,
  EvaluationHeading,
  EvaluationResult,
  KeyphraseResult,
} from '../../contract/evaluation';
import { InputError } from '../../core/errors';
import type { TaskContext } from '../task-context';
import { nameOfSet } from '../vocabulary/growth/quotations';

/** Gathers scores from the saved evaluations, so that nothing is run again. The one asked about comes first. */
export function acrossCorpora(
  { id }: { id: number },
  { project: { evaluations } }: TaskContext,
): CorpusScores[] {
  const own = evaluations.read<EvaluationResult>(id, 'result');
  if (own.kind !== 'keyphrases') throw new InputError('That evaluation is not of keyphrases.');
  const others = evaluations
    .headings<EvaluationHeading>()
    .filter((heading) => heading.kind === 'keyphrases' && heading.id !== id)
    .map((heading) => evaluations.read<KeyphraseResult>(heading.id, 'result'))
    .filter(({ settings }) => settings.k === own.settings.k && settings.matching === own.settings.matching);
  return [...Map.groupBy([own, ...others], ({ settings }) => nameOfSet(settings.set))]
    .map(([name, results]) => {
      const [{ presence, documents }] = results;
      // Where the gold has changed since, older scores belong to another point on the chart.
      const fair = results
        .filter((result) => result.documents === documents && result.presence.idp === presence.idp)
        .flatMap(({ contenders }) => contenders.filter(({ seen }) => seen === 0));
      const f1s = own.contenders.map(
        (one) => fair.find((other) => other.name === one.name)?.measures.f1 ?? null,
      );
      return { name, idp: presence.idp, rio: presence.rio, f1s };
    })
    .filter(({ f1s }, place) => place === 0 || f1s.some(Boolean));
}
