import {
  MAPPING_TYPES,
  NOTE_TYPES,
  type LabelRole,
  type MappingType,
  type NoteType,
} from '../../../core/vocabulary/namespaces';
import { fold } from '../../../core/vocabulary/ordering';

export type Role =
  | LabelRole
  | NoteType
  | MappingType
  | 'broader'
  | 'narrower'
  | 'related'
  | 'isReplacedBy'
  | 'use'
  | 'uri'
  | 'id'
  | 'notation'
  | 'qualifier'
  | 'level'
  | 'depth'
  | 'status'
  | 'deprecated'
  | 'inScheme'
  | 'topConceptOf'
  | 'collection'
  | 'source';

/** What people call each column, in English, French, Spanish and German. Plurals are added. */
const NAMES: Partial<Record<Role, string>> = {
  prefLabel:
    'pref label, preferred label, preferred term, preferred name, pref term, descriptor, pt, term, label, term name, concept name, concept label, heading, subject heading, main term, concept, keyword, subject, name, title, topic, terme, libellé, descripteur, vedette, terme préférentiel, término, término preferido, termo, deskriptor, begriff, benennung, vorzugsbenennung',
  altLabel:
    'alt label, alternative label, alternate label, alternative term, alternate term, alternative name, alt term, alternative, non-preferred term, non-preferred label, non-preferred, non-descriptor, entry term, synonym, variant, alias, aliases, uf, used for, use for, acronym, abbreviation, synonyme, employé pour, ep, sinónimo, usado por, up, bf',
  hiddenLabel: 'hidden label, hidden term, hidden, misspelling',
  broader:
    'broader, broader term, broader concept, broad term, bt, btg, btp, bti, parent, parent term, parent concept, parent category, child of, terme générique, générique, tg, término general, término genérico, oberbegriff, ob',
  narrower:
    'narrower, narrower term, narrower concept, narrow term, nt, ntg, ntp, nti, child, children, child term, terme spécifique, spécifique, ts, término específico, te, unterbegriff, ub',
  related:
    'related, related term, related concept, rt, see also, associated term, associated concept, terme associé, termes associés, voir aussi, ta, término relacionado, términos relacionados, tr, verwandter begriff, vb',
  use: 'use, see, use instead, employer, em, voir, véase, bs',
  isReplacedBy: 'replaced by, is replaced by, successor',
  scopeNote: 'scope note, sn, scope, usage note, note d’application, nota de alcance, na',
  definition: 'definition, def, df, description, meaning, definición',
  historyNote: 'history note, historical note, history, hn',
  editorialNote: 'editorial note, editor’s note, internal note, comment, remark',
  note: 'note, general note, nota, anmerkung',
  example: 'example, exemple, ejemplo, beispiel',
  source: 'source, so, bibliography, reference, citation, fuente, quelle',
  uri: 'uri, iri, concept uri, concept iri, term uri, url',
  id: 'id, identifier, concept id, term id, term number, term no, tnr, key, identifiant, identificador',
  notation: 'notation, code, class number, classification code, classmark, term code, concept code, código',
  qualifier: 'qualifier',
  depth: 'level, depth, hierarchy level, niveau, nivel, ebene',
  status: 'status, term status, sta, statut, estado',
  deprecated: 'deprecated, obsolete',
  inScheme: 'in scheme, scheme, concept scheme',
  topConceptOf: 'top concept of',
  collection: 'collection, facet, group, member of, microthesaurus, mt',
};

export const nameKey = (name: string): string => fold(name).replaceAll(' ', '');

/** The rank is the name's place in its list: a column called "Term" outranks one called "Name". */
const ROLES = new Map<string, { role: Role; rank: number }>();
for (const role of [...NOTE_TYPES, ...MAPPING_TYPES]) NAMES[role] ??= role;
for (const [role, names] of Object.entries(NAMES) as [Role, string][]) {
  names.split(', ').forEach((name, rank) => {
    const key = nameKey(name);
    for (const form of key.length > 3 ? [key, `${key}s`] : [key]) ROLES.set(form, { role, rank });
  });
}

export const roleNamed = (name: string): { role: Role; rank: number } | undefined => ROLES.get(nameKey(name));
