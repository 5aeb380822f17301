import { z } from 'zod';
import {
  MOST_COMBINATIONS,
  type OptionValue,
  type SearchCell,
  type SearchResult,
  type SearchSettings,
} from '../../contract/evaluation';
import { Failure } from '../../contract/jobs';
import { InputError } from '../../core/errors';
import { estimate, pairedDifference } from '../../core/evaluation/bootstrap';
import { dealFolds, type Fold } from '../../core/evaluation/folds';
import { combinations, heldOutScores } from '../../core/evaluation/grid';
import { meanMeasures, measuresAt, type Ranking } from '../../core/evaluation/measures';
import { matchersFor } from '../../core/evaluation/phrase-matching';
import type { AnyMethod } from '../../core/keyphrases/method';
import { anyMethod } from '../../core/keyphrases/methods';
import { readCollection } from '../extraction/collections';
import { optionsFor } from '../indexing/method-options';
import type { TaskContext } from '../task-context';
import { formatNumber } from '../wording';
import { planKeyphrases, type KeyphraseDocument, type KeyphrasePlan } from './keyphrase-plan';
import { answerFold } from './keyphrase-rounds';
import { depthFor } from './scoring';

type Cell = Record<string, OptionValue>;

interface SearchPlan extends Pick<KeyphrasePlan, 'members' | 'warnings' | 'notes'> {
  /** The defaults come first. */
  cells: Cell[];
  /** One, with no training, where the method needs none. */
  folds: Fold<KeyphraseDocument>[];
}

interface Tried {
  /** For the folds' testing documents, one fold after another. */
  f1s: number[];
  peak: SearchCell['peak'];
}

function requireValue(method: AnyMethod, name: string, value: OptionValue): void {
  const [issue] = method.options.safeParse({ [name]: value }).error?.issues ?? [];
  if (issue)
    throw new Failure({
      kind: 'usage',
      message: `${titleOf(method, name)} cannot be “${value}”. ${issue.message}.`,
    });
  optionsFor(method, { [name]: value });
}

function titleOf({ options }: AnyMethod, name: string): string {
  const property = z.toJSONSchema(options).properties?.[name];
  return (typeof property === 'object' && property.title) || name;
}

function cellsOf({ method: id, grid }: SearchSettings): Cell[] {
  const method = anyMethod(id);
  const distinct = Object.entries(grid).map(([name, values]) => [name, [...new Set(values)]] as const);
  const count = distinct.reduce((product, [, values]) => product * values.length, 1);
  if (count > MOST_COMBINATIONS) {
    const message = `That makes ${formatNumber(count)} combinations, and a search takes ${formatNumber(MOST_COMBINATIONS)} at most. Try fewer values.`;
    throw new Failure({ kind: 'usage', message });
  }
  for (const [name, values] of distinct) for (const value of values) requireValue(method, name, value);
  const all = optionsFor(method, {}) as Cell;
  const defaults = Object.fromEntries(distinct.map(([name]) => [name, all[name]]));
  const others = combinations(Object.fromEntries(distinct)).filter((cell) =>
    distinct.some(([name]) => cell[name] !== defaults[name]),
  );
  if (others.length === 0)
    throw new Failure({ kind: 'usage', message: 'Give an option some values to try besides its default.' });
  return [defaults, ...others];
}

export function planSearch(settings: SearchSettings, task: TaskContext): SearchPlan {
  const cells = cellsOf(settings);
  const contenders = [{ method: settings.method, options: {} }];
  const { members, documents, entrants, warnings, notes } = planKeyphrases(
    { ...settings, contenders, learningCurve: false },
    task,
  );
  if (documents.length < 2)
    throw new InputError(
      'A search needs more than one document with keywords, so that some can be held out.',
    );
  return { cells, members, folds: entrants[0].sizes[0], warnings, notes };
}

export async function tryCells(
  {
    settings,
    members,
    folds,
    cells,
  }: { settings: SearchSettings } & Pick<SearchPlan, 'members' | 'folds' | 'cells'>,
  task: TaskContext,
): Promise<Tried[]> {
  const { method, matching, k } = settings;
  const depth = depthFor(k);
  const stored = await readCollection(task.project, task.project.documents.briefs(members));
  const matcherFor = matchersFor(matching);
  const progress = task.stage('Trying the settings');
  const tried: Tried[] = [];
  let played = 0;
  for (const options of cells) {
    const rankings: Ranking[] = [];
    for (const fold of folds) {
      const round = { ...fold, contender: { method, options }, depth };
      const answers = await answerFold(round, stored, task, (done) =>
        progress((played + done) / (cells.length * folds.length)),
      );
      played++;
      fold.testing.forEach(({ brief, gold, areStems }, i) => {
        const keysOf = (phrases: string[], stems?: boolean): string[] =>
          matcherFor(brief.language)
            .read(phrases, stems)
            .map(({ key }) => key);
        rankings.push({ gold: new Set(keysOf(gold, areStems)), ranked: keysOf(answers[i]) });
      });
    }
    const byK = Array.from({ length: depth }, (_, place) => meanMeasures(rankings, place + 1).f1);
    const f1 = Math.max(...byK);
    tried.push({
      f1s: rankings.map((ranking) => measuresAt(ranking, k).f1),
      peak: { k: byK.indexOf(f1) + 1, f1 },
    });
  }
  return tried;
}

export function scoreSearch(
  { settings, plan, tried }: { settings: SearchSettings; plan: SearchPlan; tried: Tried[] },
  task: TaskContext,
): SearchResult {
  const { seed } = settings;
  const method = anyMethod(settings.method);
  const progress = task.stage('Scoring');
  const cells = tried.map(({ f1s, peak }, i): SearchCell => {
    progress(i / tried.length);
    return { options: plan.cells[i], isDefault: i === 0, f1: estimate(f1s, seed), peak };
  });
  const scores = tried.map(({ f1s }) => f1s);
  let next = 0;
  // A method that learns was tested in folds already. The choice of a cell is checked on those same folds.
  const folds =
    plan.folds.length > 1
      ? plan.folds.map(({ testing }) => testing.map(() => next++))
      : dealFolds([...scores[0].keys()], () => true, settings.folds, seed).map(({ testing }) => testing);
  const heldOut = heldOutScores(scores, folds);
  return {
    kind: 'search',
    settings,
    name: method.name,
    documents: heldOut.length,
    titles: Object.fromEntries(Object.keys(settings.grid).map((name) => [name, titleOf(method, name)])),
    cells: cells.sort((a, b) => b.f1.value - a.f1.value),
    heldOut: { f1: estimate(heldOut, seed), ...pairedDifference(heldOut, scores[0], seed) },
    warnings: plan.warnings,
    notes: plan.notes,
  };
}
