import type { Editor } from '../../editor';
import { propertyName } from '../../facts';
import { RDF } from '../../namespaces';
import { localName, type Term, type Triple } from '../../terms';
import { DEFINED, NOT_IN_IRI } from '../term-warnings';
import { quoted } from '../wording';
import { fix, removeAll, type Case, type Fix, type Remedies } from './remedy';

/** The triples in which a finding's resources use its term as a property or as a class. */
const usesOf = ({ graph }: Editor, { resources, detail: term }: Case): Triple[] =>
  resources.flatMap((subject) => [
    ...graph.objects(subject, term).map((object): Triple => [subject, term, object]),
    ...(graph.has(subject, RDF.type, term) ? [[subject, RDF.type, term] as Triple] : []),
  ]);

function replace(editor: Editor, triples: Triple[], from: Term, to: Term): void {
  removeAll(editor, triples);
  for (const triple of triples)
    editor.graph.add(...(triple.map((term) => (term === from ? to : term)) as Triple));
}

/** Whether two names differ only in one short stretch: a slip of the keys, or a missing "Note". */
function areAlike(typed: string, defined: string): boolean {
  if (defined === `${typed}note`) return true;
  const shorter = Math.min(typed.length, defined.length);
  let [start, end] = [0, 0];
  while (start < shorter && typed[start] === defined[start]) start++;
  while (start + end < shorter && typed.at(-1 - end) === defined.at(-1 - end)) end++;
  return Math.max(typed.length, defined.length) - start - end <= Math.min(2, shorter / 4);
}

function respell(finding: Case): Fix[] {
  const { thesaurus, detail: term } = finding;
  const typed = localName(term);
  const namespace = term.slice(0, term.indexOf('#') + 1);
  const isClass = thesaurus.graph.uses(term) === 0;
  const alike = [...DEFINED].filter((known) => {
    const name = localName(known);
    return (
      known.startsWith(namespace) &&
      /^[A-Z]/.test(name) === isClass &&
      areAlike(typed.toLowerCase(), name.toLowerCase())
    );
  });
  return alike.flatMap((known) =>
    fix(`Write ${propertyName(known)} instead`, (editor) =>
      replace(editor, usesOf(editor, finding), term, known),
    ),
  );
}

export const TERM_FIXES: Remedies = {
  'invented-term': [
    { forAll: 'Correct the terms that are misspelt', fixes: respell },
    {
      fixes: (finding) =>
        fix(`Remove every statement that uses ${propertyName(finding.detail)}`, (editor) => {
          for (const triple of usesOf(editor, finding)) editor.removeValue(...triple);
        }),
    },
  ],
  'invalid-iri': [
    {
      forAll: 'Write the characters as codes, as an export does',
      fixes: ({ detail: iri }) => {
        const valid = iri.replace(new RegExp(NOT_IN_IRI, 'gu'), encodeURIComponent);
        return fix(`Write it as ${quoted(valid)}`, (editor) => {
          const { graph } = editor;
          replace(
            editor,
            [
              ...graph.about(iri),
              ...graph.mentions(iri),
              ...(graph.uses(iri) > 0 ? graph.withPredicate(iri) : []),
            ],
            iri,
            valid,
          );
        });
      },
    },
  ],
};
