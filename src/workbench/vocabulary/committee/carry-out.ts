import type { Obstacles } from '../../../contract/committee';
import { edit } from '../../../contract/edits';
import { InputError } from '../../../core/errors';
import type { Progress } from '../../../core/progress';
import { refuseNewFaults } from '../../../core/vocabulary/checks/guard';
import { Editor } from '../../../core/vocabulary/editor';
import { settle } from '../../../core/vocabulary/edits/hierarchy';
import type { Term } from '../../../core/vocabulary/terms';
import { applyEdit, type Editing } from '../apply-edit';
import type { Motion } from './compare-row';
import { isPlaceholder } from './match-rows';

/** Makes on the editor's draft all the motions that can stand together, and says why the others cannot. */
export function carryOut(
  editing: Editing,
  motions: Map<number, Motion>,
  progress: Progress,
): { obstacles: Obstacles; created: Term[] } {
  const made = new Map<Term, Term>();
  const obstacles = new Map<number, string>();
  let done = 0;
  const stages = Map.groupBy(motions, ([, { kind, isLast }]) => (kind === 'new' ? 0 : isLast ? 2 : 1));
  for (const stage of [0, 1, 2] as const) {
    let waiting = stages.get(stage) ?? [];
    // One motion may clear the way for another, as when a parent and its child change places.
    for (let before = Infinity; waiting.length < before; waiting.reverse()) {
      before = waiting.length;
      waiting = waiting.filter(([index, motion]) => {
        progress(done / motions.size);
        try {
          attempt(editing, motion, made);
        } catch (error) {
          if (!(error instanceof InputError)) throw error;
          obstacles.set(index, error.message);
          return true;
        }
        obstacles.delete(index);
        done++;
        return false;
      });
    }
  }
  const created = [...made.values()];
  placeInSchemes(editing, created);
  return { obstacles: Object.fromEntries(obstacles), created };
}

/** Tries a motion on a draft of its own, so that a refused one leaves no trace. */
function attempt({ editor, language }: Editing, motion: Motion, made: Map<Term, Term>): void {
  if (motion.fault) throw new InputError(motion.fault);
  function uriOf({ key, text }: { key: Term; text: string }): Term {
    const uri = isPlaceholder(key) ? made.get(key) : key;
    if (!uri) throw new InputError(`This needs the new concept “${text}” to be accepted.`);
    if (!editor.isConcept(uri))
      throw new InputError(`“${text}” has been deleted here since the sheet went out.`);
    return uri;
  }
  const trial = new Editor(editor.graph, editor.minting);
  const subject = motion.kind === 'new' ? motion.group : uriOf({ key: motion.group, text: motion.label });
  const [created] = motion.edits(subject, uriOf).flatMap((input) => {
    const { data, error } = edit.safeParse(input);
    if (error) throw new InputError(error.issues[0].message);
    return applyEdit({ editor: trial, language, mainScheme: null }, data);
  });
  const change = trial.graph.change();
  refuseNewFaults(editor, trial, change, language);
  editor.graph.apply(change);
  if (created) made.set(motion.group, created);
}

/** A new concept's scheme is known only once its parents, which may be new too, have theirs. */
function placeInSchemes({ editor, mainScheme }: Editing, created: Term[]): void {
  for (const concept of created) {
    if (editor.schemesOf(concept).length > 0) continue;
    const inherited = [...editor.ancestors(concept)]
      .map((above) => editor.schemesOf(above))
      .find((schemes) => schemes.length > 0);
    for (const scheme of inherited ?? (mainScheme ? [mainScheme] : []))
      editor.link(concept, 'inScheme', scheme);
  }
  for (const concept of created) settle(editor, concept);
}
