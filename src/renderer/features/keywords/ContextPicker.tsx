import { useState, type ReactNode } from 'react';
import type { DocumentSet } from '../../../contract/documents';
import { isNarrowed } from '../../../contract/narrowing';
import type { Context } from '../../../contract/selection';
import { describeNarrowing, describeSet } from '../../components/conditions';
import { Choice } from '../../components/fields';
import { Flyout } from '../../components/Flyout';
import { NarrowingEditor } from '../../components/NarrowingEditor';
import { useDocumentCount } from '../../components/useDocumentCount';
import { useWorkspace } from '../shell/workspace-context';
import type { ControlProps } from './controls';
import { ListPicker, useListName } from './ListPicker';
import { SetButton, SetEditor, SetSize } from './SetEditor';

const KINDS: [Context['kind'], string][] = [
  ['rest', 'The rest of the corpus'],
  ['documents', 'Other documents'],
  ['general', 'General language'],
  ['frequencies', 'A frequency list'],
];

/** The context's documents that are not in the target too. */
function useContextCount(target: DocumentSet, context: Context | null): number | undefined {
  const set = context && 'where' in context ? { corpus: target.corpus, ...context } : null;
  return useDocumentCount(set, target);
}

export function ContextPicker(props: ControlProps): ReactNode {
  const { target, context } = props.settings;
  const documents = useContextCount(target, props.locked ? null : context);
  const listName = useListName(context.kind === 'frequencies' ? context.list : null);
  const general =
    context.kind === 'general' || (context.kind === 'rest' && !isNarrowed(context) && !isNarrowed(target));

  function describe(): string {
    if (general) return 'general language';
    if (context.kind === 'documents') return describeSet(context);
    if (context.kind !== 'rest') return listName ?? 'a frequency list';
    return !isNarrowed(context) ? 'the rest of the corpus' : `the rest with ${describeNarrowing(context)}`;
  }

  return (
    <Flyout
      title="Context: what the target should stand out from"
      trigger={
        <SetButton
          part="Context"
          text={describe()}
          documents={general ? undefined : documents}
          locked={props.locked}
        />
      }
    >
      <ContextEditor {...props} documents={documents} general={general} />
    </Flyout>
  );
}

function ContextEditor(props: ControlProps & { documents: number | undefined; general: boolean }): ReactNode {
  const { settings, change, documents, general } = props;
  const { target, context } = settings;
  const { corpora } = useWorkspace();
  // A frequency list becomes the context only once there is one.
  const [kind, setKind] = useState(context.kind);

  function choose(next: Context['kind']): void {
    setKind(next);
    const other = corpora.find(({ name }) => name !== target.corpus)?.name ?? target.corpus;
    if (next === 'rest') change({ context: { kind: next, where: [] } });
    else if (next === 'documents') change({ context: { kind: next, corpus: other, where: [] } });
    else if (next === 'general') change({ context: { kind: next } });
  }

  return (
    <>
      <div role="radiogroup" aria-label="Kind of context" className="columns tight">
        {KINDS.map(([id, name]) => (
          <Choice key={id} group="context" checked={kind === id} onChange={() => choose(id)}>
            {name}
          </Choice>
        ))}
      </div>
      {kind === 'rest' && context.kind === 'rest' && !general && (
        <NarrowingEditor
          key={target.corpus}
          corpus={target.corpus}
          value={context}
          onChange={(narrowing) => change({ context: { kind, ...narrowing } })}
        />
      )}
      {kind === 'documents' && context.kind === 'documents' && (
        <SetEditor set={context} onChange={(set) => change({ context: { kind, ...set } })} />
      )}
      {kind === 'general' && <p className="muted">Everyday word frequencies, which come with Headword.</p>}
      {kind === 'frequencies' && (
        <ListPicker
          kind="frequencies"
          label="Frequency list"
          none="Choose a list…"
          hint="A file with a word or phrase and its count on each line."
          value={context.kind === 'frequencies' ? context.list : null}
          onChange={(list) => change({ context: list ? { kind, list } : { kind: 'rest', where: [] } })}
        />
      )}
      {kind === 'rest' && general && (
        <p className="muted">
          The target is the whole corpus, so general language stands in. Filter the target to leave a rest.
        </p>
      )}
      {(kind === 'documents' || (kind === 'rest' && !general)) && (
        <SetSize documents={documents} ifNone="There is no such document outside the target." />
      )}
    </>
  );
}
