import type { KeyphraseOutputs, TopicExample } from '../../contract/keyphrases';
import { topicsOf } from '../../core/keyphrases/topics';
import type { Project } from '../../project/project';
import { highlightAt, locate } from '../selection/locate';
import type { TaskContext } from '../task-context';
import type { Parsed } from '../use-case';
import { counted, formatNumber } from '../wording';
import { openSet, type OpenSet } from './open-set';

const OPENING = 240;

/** One of a collection's units: tokens `from` up to `to` of a document. */
interface Unit {
  number: number;
  from: number;
  to: number;
}

/** Units follow each other through the sample's documents. An empty document has no passage. */
function unitsOf({ collection, sample, numbers }: OpenSet): Unit[] {
  const units: Unit[] = [];
  for (const number of numbers) {
    const length = sample.get(number)?.tokens.length;
    if (length === undefined) continue;
    if (!collection.isSmall) units.push({ number, from: 0, to: length });
    else
      for (let from = 0; from < length;) {
        const to = from + collection.units[units.length].tokens.length;
        units.push({ number, from, to });
        from = to;
      }
  }
  return units;
}

function exampleOf(project: Project, { number, from, to }: Unit, share: number): TopicExample {
  const document = locate(project, number);
  const { part, start, end } = highlightAt(document, from, to);
  const text = part === 'title' ? document.text : document.text.slice(start, end);
  const opening = text.trim().slice(0, OPENING).replace(/\s+/g, ' ').toWellFormed();
  return { number, title: document.title || document.id, opening, share };
}

export async function keyphraseTopics(
  { set, topics }: Parsed<'keyphrases.topics'>,
  task: TaskContext,
): Promise<KeyphraseOutputs['keyphrases.topics']> {
  const open = await openSet(task, set);
  const found = topicsOf(open.collection, { topics }, task.stage('Learning topics'));
  const units = unitsOf(open);
  const notes = [
    open.collection.isSmall && 'With so few documents, the topics are learned from their passages.',
    open.sample.size < open.numbers.length &&
      `The topics come from a sample of ${formatNumber(open.sample.size)} of the ${counted(open.numbers.length, 'document')}.`,
  ];
  return {
    topics: found.map(({ share, words, units: strongest }) => ({
      share,
      words,
      examples: strongest.map((each) => exampleOf(task.project, units[each.unit], each.share)),
    })),
    notes: notes.filter((note) => note !== false),
  };
}
