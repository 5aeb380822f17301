const DOI = /\b10\.\d{4,9}\/[^\s"]+/g;

/** The different DOIs in a text, in lower case and without the punctuation that follows them. */
export function findDois(text: string): string[] {
  const dois = text.match(DOI)?.map((doi) => doi.toLowerCase().replace(/[.,;:)\]>]{1,5}$/, ''));
  return [...new Set(dois)];
}
