/** Detectors are often wrong below this many characters. */
const SHORTEST_TEXT = 200;
const SAMPLE = 1000;
/** Also matches a text without letters. */
const LATIN = /[a-z]|^\P{L}*$/iu;

/** Common in English, and words in hardly any other language. */
const ENGLISH_WORDS =
  /\b(?:the|and|that|with|this|which|from|are|have|you|they|been|their|these|our|not|can)\b/gi;
const CHARACTERS_PER_ENGLISH_WORD = 200;

/** The language of a text, or undefined if it is too short or mixed to tell. */
export async function detectLanguage(
  text: string,
  shortest: number = SHORTEST_TEXT,
): Promise<string | undefined> {
  const sample = text.trimStart().slice(0, SAMPLE);
  if (sample.length < shortest) return undefined;
  // The detector costs as much as tagging does, so plain English goes past it.
  const englishWords = sample.match(ENGLISH_WORDS)?.length ?? 0;
  const plainLetters = (sample.match(/[^\0-\x7f\u2000-\u206f]/g)?.length ?? 0) <= sample.length / 100;
  if (plainLetters && englishWords >= Math.max(3, sample.length / CHARACTERS_PER_ENGLISH_WORD)) return 'en';
  const { eld } = await import('eld/small');
  const result = eld.detect(sample);
  return result.isReliable() ? result.language : undefined;
}

/** Undefined for a short text, which takes its corpus's language, unless that is written in letters that it has none of. */
export async function languageInCorpus(text: string, mainLanguage: string): Promise<string | undefined> {
  const otherScript = !LATIN.test(text) && new Intl.Locale(mainLanguage).maximize().script === 'Latn';
  return await detectLanguage(text, otherScript ? 1 : SHORTEST_TEXT);
}

/** The commonest language of some texts. Short ones are judged together. */
export async function detectMainLanguage(texts: string[]): Promise<string | undefined> {
  const votes = new Map<string, number>();
  let joined = '';
  for (const [i, text] of texts.entries()) {
    joined += `${text}\n`;
    if (joined.length < SHORTEST_TEXT && i < texts.length - 1) continue;
    // Kana, Han and other scripts tell their language in a few characters.
    const language = await detectLanguage(joined, LATIN.test(joined) ? SHORTEST_TEXT : 1);
    if (language) votes.set(language, (votes.get(language) ?? 0) + 1);
    joined = '';
  }
  return [...votes].sort((a, b) => b[1] - a[1])[0]?.[0];
}
