import type { FixPreview } from '../../../contract/checks';
import { InputError } from '../../../core/errors';
import { CHECKS } from '../../../core/vocabulary/checks/descriptions';
import { checkNamed, keyOf, type Finding } from '../../../core/vocabulary/checks/finding';
import { Fixer, type Offer, type Outcome } from '../../../core/vocabulary/checks/fixes/fixer';
import { namerFor } from '../../../core/vocabulary/checks/messages';
import type { Findings } from '../../../core/vocabulary/checks/run';
import { describeChange } from '../../../core/vocabulary/describe-change';
import { impactOf } from '../../concept-usage/impact';
import type { TaskContext } from '../../task-context';
import type { Parsed } from '../../use-case';
import { counted } from '../../wording';
import type { OpenVocabulary } from '../open-vocabulary';
import { editorFor, planChange, type Plan } from '../plan';

export const fixerFor = (open: OpenVocabulary, language: string): Fixer =>
  new Fixer(open.thesaurus, editorFor(open).minting, [
    open.settings.language,
    language || open.settings.language,
  ]);

function offersFor(
  { check, finding: key, language }: Parsed<'checks.fixes'>,
  findings: Findings,
  open: OpenVocabulary,
): { offers: Offer[]; asked: Finding[] } {
  const id = checkNamed(check);
  const fixer = fixerFor(open, language);
  if (key === null) return { offers: fixer.forAll(id, findings[id]), asked: findings[id] };
  const finding = findings[id].find((other) => keyOf(other) === key);
  return finding ? { offers: fixer.forOne(finding), asked: [finding] } : { offers: [], asked: [] };
}

function make(
  input: Parsed<'checks.fix'>,
  findings: Findings,
  open: OpenVocabulary,
  task: TaskContext,
): Outcome & { asked: Finding[] } {
  const { offers, asked } = offersFor(input, findings, open);
  const offer = offers.at(input.fix);
  if (!offer) throw new InputError('The vocabulary has changed, and that fix no longer applies.');
  return { ...offer.make(task.stage('Working out the fix')), asked };
}

export const listFixes = (
  input: Parsed<'checks.fixes'>,
  findings: Findings,
  open: OpenVocabulary,
): string[] => offersFor(input, findings, open).offers.map(({ title }) => title);

export function previewFix(
  input: Parsed<'checks.preview'>,
  findings: Findings,
  open: OpenVocabulary,
  task: TaskContext,
): FixPreview {
  const { editor, fixed, asked } = make(input, findings, open, task);
  const change = editor.graph.change();
  const difference = {
    ...describeChange(open.thesaurus, editor, change, input.language),
    ...impactOf(task, open, { after: editor, change }, input.language),
  };
  if (input.check === 'link-to-missing') {
    // The far end of such a link would be listed as if a concept were removed.
    const missing = new Set(asked.map(({ detail }) => detail));
    for (const { uri, change } of difference.rows) if (missing.has(uri)) difference.resources[change]--;
    difference.rows = difference.rows.filter(({ uri }) => !missing.has(uri));
  }
  return { difference, fixed, left: asked.length - fixed };
}

export function planFix(
  input: Parsed<'checks.fix'>,
  findings: Findings,
  open: OpenVocabulary,
  task: TaskContext,
): Plan {
  const { editor, fixed, asked } = make(input, findings, open, task);
  const [first] = asked;
  const focus = asked.length === 1 ? first.resources[0] : null;
  const subject = focus ? namerFor(first, open.thesaurus, input.language)(focus) : counted(fixed, 'finding');
  const description = `Fix ${subject} (${CHECKS[first.check].title})`;
  return planChange(open, editor.graph.change(), { description, focus });
}
