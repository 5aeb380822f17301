import { InputError } from '../../errors';
import type { Editor } from '../editor';
import type { Term } from '../terms';
import { sameText, type Label } from '../thesaurus';

export function requireLabel(editor: Editor, resource: Term, label: Label): void {
  if (!editor.labels(resource, label.role).some((other) => sameText(other, label)))
    throw new InputError(
      `“${label.text}” is no longer a label of “${editor.name(resource, label.language)}”.`,
    );
}

/** A label that becomes preferred changes places with the one that was. */
export function changeLabel(editor: Editor, resource: Term, from: Label, to: Label): void {
  requireLabel(editor, resource, from);
  const isPromoted = to.role === 'prefLabel' && from.role !== 'prefLabel';
  const preferred = editor.labels(resource, 'prefLabel').filter(({ language }) => language === to.language);
  editor.changeLabel(resource, from, to);
  if (!isPromoted) return;
  for (const old of preferred)
    if (!sameText(old, to)) editor.changeLabel(resource, old, { ...old, role: from.role });
}

/** A null language is every language. */
export function replaceInLabels(
  editor: Editor,
  resource: Term,
  find: string,
  replacement: string,
  language: string | null,
): void {
  const changes = editor
    .labels(resource)
    .filter((label) => label.text.includes(find) && label.language === (language ?? label.language))
    .map((from) => {
      const text = from.text
        .split(find)
        .join(replacement)
        .toWellFormed()
        .replace(/[\s\p{Cc}]+/gu, ' ')
        .trim();
      if (!text) throw new InputError(`That would leave nothing of the label “${from.text}”.`);
      return { from, to: { ...from, text } };
    });
  // One label may become what another was, so that other must change first.
  const grows = replacement.length > find.length ? -1 : 1;
  changes.sort((a, b) => grows * (a.from.text.length - b.from.text.length));
  for (const { from, to } of changes) editor.changeLabel(resource, from, to);
}

/** Gives the heir a label in the best role left for it. The donor keeps its preferred ones, to be known by. */
export function handOverLabel(editor: Editor, donor: Term, label: Label, heir: Term): void {
  const held = editor.labels(heir);
  const isPreferred = label.role === 'prefLabel';
  if (held.some((other) => sameText(other, label)))
    return isPreferred ? undefined : editor.removeLabel(donor, label);
  if (!isPreferred) return editor.changeLabel(donor, label, label, heir);
  const isTaken = held.some(({ role, language }) => role === 'prefLabel' && language === label.language);
  editor.addLabel(heir, isTaken ? { ...label, role: 'altLabel' } : label);
}
