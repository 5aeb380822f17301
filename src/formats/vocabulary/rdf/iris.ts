const FORBIDDEN = /[\0-\x20<>"{}|\\^`\x7f-\x9f]/;
const SCHEME = /^[a-z][a-z\d+.-]*:/i;
const PARTS = /^([a-z][a-z\d+.-]*:)?(\/\/[^/?#]*)?([^?#]*)(\?[^#]*)?(#.*)?$/is;

export const isAbsolute = (iri: string): boolean => SCHEME.test(iri);

export const isInvalid = (iri: string): boolean => FORBIDDEN.test(iri);

export const encodeInvalid = (iri: string): string =>
  isInvalid(iri) ? iri.replace(new RegExp(FORBIDDEN, 'g'), encodeURIComponent) : iri;

/** RFC 3986, section 5.2. `URL` would also percent-encode the result, which makes it another IRI. */
export function resolveIri(reference: string, base: string): string {
  const [, , authority, path = '', query, fragment = ''] = PARTS.exec(reference) ?? [];
  const [, scheme = '', baseAuthority = '', basePath = '', baseQuery = ''] = PARTS.exec(base) ?? [];
  if (!authority && !path) return scheme + baseAuthority + basePath + (query ?? baseQuery) + fragment;
  const folder = baseAuthority && !basePath ? '/' : basePath.slice(0, basePath.lastIndexOf('/') + 1);
  const merged = authority || path.startsWith('/') ? path : folder + path;
  return scheme + (authority ?? baseAuthority) + withoutDots(merged) + (query ?? '') + fragment;
}

function withoutDots(path: string): string {
  const kept: string[] = [];
  const segments = path.split('/');
  segments.forEach((segment, i) => {
    if (segment === '..' && kept.length > 1) kept.pop();
    if (segment !== '.' && segment !== '..') kept.push(segment);
    else if (i === segments.length - 1) kept.push('');
  });
  return kept.join('/');
}
