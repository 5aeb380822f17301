import type { ReactNode } from 'react';
import type { DocumentContent } from '../../contract/documents';
import { useCall } from '../bridge/queries';
import { provenanceOf } from './provenance';

/** By label, with those given in review. Until the vocabularies have answered, they are as the record writes them. */
export function DocumentSubjects({ content }: { content: DocumentContent }): ReactNode {
  const { data } = useCall('usage.subjects', { number: content.number }, { isFleeting: true });
  const { given = [], unresolved = content.subjects } = data ?? {};
  if (given.length + unresolved.length === 0) return null;
  return (
    <ul className="reader-subjects" aria-label="Subjects" aria-busy={!data}>
      {given.flatMap(({ vocabulary, name, subjects }) =>
        subjects.map((subject) => (
          <li key={`${vocabulary} ${subject.uri}`} data-concept title={`${name}. ${provenanceOf(subject)}.`}>
            <bdi>{subject.label}</bdi>
            {!subject.isInRecord && <small> {subject.state}</small>}
          </li>
        )),
      )}
      {unresolved.map((written, i) => (
        <li key={i} title="A subject in the record">
          <bdi>{written}</bdi>
        </li>
      ))}
    </ul>
  );
}
