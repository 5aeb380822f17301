import type { Progress } from '../../progress';
import type { Editor } from '../editor';
import { LABEL_ROLES, SKOS, XL } from '../namespaces';
import { isLiteral, languageOf, literal, textOf, type Term } from '../terms';
import type { Label, Text } from '../thesaurus';
import { countOf, tracked, type Warn } from './steps';

/** Where one label must be chosen over another, the order of the file does not decide. */
const byText = (a: Text, b: Text): number => (a.text < b.text ? -1 : Number(a.text > b.text));
const byRoleAndText = (a: Label, b: Label): number =>
  LABEL_ROLES.indexOf(a.role) - LABEL_ROLES.indexOf(b.role) || byText(a, b);

/** Gives each resource its labels as tagged, plain SKOS. SKOS-XL labels stay as they are beside them. */
export function writePlainLabels(
  editor: Editor,
  resources: Term[],
  language: string,
  warn: Warn,
  progress: Progress,
): void {
  const { graph } = editor;
  const hasXl = graph.uses(XL.literalForm) > 0;
  let untagged = 0;
  let demoted = 0;
  for (const resource of tracked(resources, progress)) {
    const stated = editor.labels(resource).toSorted(byRoleAndText);
    const titles = stated.some(({ role }) => role === 'prefLabel') ? [] : titlesOf(editor, resource, stated);
    const labels = [...titles, ...stated];
    for (const label of hasXl ? labels : titles)
      if (label.language) graph.add(resource, SKOS[label.role], literal(label.text, label.language));
    const bare = labels.filter((label) => !label.language).length;
    if (bare === 0) continue;
    untagged += bare;
    demoted += tag(editor, resource, labels, language);
  }
  if (untagged > 0)
    warn(`${countOf(untagged, 'label', 'labels')} with no language took the main language, “${language}”.`);
  if (demoted > 0)
    warn(
      `${countOf(demoted, 'of them was preferred, and is', 'of them were preferred, and are')} written as alternative, since that language already has a label in the way.`,
    );
}

/** What names a resource that has no preferred label: one title a language, and none that is already a label. */
function titlesOf(editor: Editor, resource: Term, stated: Label[]): Label[] {
  const taken = new Set(stated.map(({ text, language }) => literal(text, language)));
  const titles = editor
    .names(resource)
    .toSorted(byText)
    .filter(({ text, language }) => text.trim() && !taken.has(literal(text, language)));
  return Array.from(Map.groupBy(titles, ({ language }) => language).values(), ([first]) => ({
    ...first,
    role: 'prefLabel',
  }));
}

/**
 * Tags the untagged labels. One text keeps one role (S13), and the language one preferred label (S14).
 * Gives the number of preferred labels that had to give way.
 */
function tag({ graph }: Editor, resource: Term, labels: Label[], language: string): number {
  for (const role of LABEL_ROLES)
    for (const form of graph.objects(resource, SKOS[role]))
      if (isLiteral(form) && !languageOf(form)) graph.remove(resource, SKOS[role], form);

  const tagged = labels.filter((label) => label.language === language);
  const roles = new Map(tagged.map(({ text, role }) => [text, role]));
  const inXl = new Set(
    LABEL_ROLES.flatMap((role) => graph.objects(resource, XL[role]))
      .flatMap((node) => graph.objects(node, XL.literalForm))
      .filter((form) => languageOf(form) === language)
      .map(textOf),
  );
  let hasPreferred = tagged.some(({ role }) => role === 'prefLabel');
  let demoted = 0;
  for (const { role, text } of labels.filter((label) => !label.language)) {
    const held = roles.get(text);
    const form = literal(text, language);
    if (role === 'prefLabel' && !hasPreferred && !inXl.has(text)) {
      if (held) graph.remove(resource, SKOS[held], form);
      graph.add(resource, SKOS.prefLabel, form);
      roles.set(text, role);
      hasPreferred = true;
      continue;
    }
    if (role === 'prefLabel' && held !== role) demoted++;
    if (held) continue;
    const lesser = role === 'prefLabel' ? 'altLabel' : role;
    graph.add(resource, SKOS[lesser], form);
    roles.set(text, lesser);
  }
  return demoted;
}
