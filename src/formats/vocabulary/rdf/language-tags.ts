export const isWellFormedTag = (tag: string): boolean => /^[a-z]{1,8}(?:-[a-z\d]{1,8})*$/i.test(tag);

/** RFC 5646, section 2.1.1: `en-GB`, `zh-Hant`, and lower case after a subtag of one letter. */
export function conventionalCase(tag: string): string {
  if (!tag.includes('-')) return tag;
  let isExtension = false;
  const subtags = tag.split('-').map((subtag, i) => {
    isExtension ||= subtag.length === 1;
    if (i === 0 || isExtension) return subtag;
    if (subtag.length === 2) return subtag.toUpperCase();
    return subtag.length === 4 ? subtag[0].toUpperCase() + subtag.slice(1) : subtag;
  });
  return subtags.join('-');
}
