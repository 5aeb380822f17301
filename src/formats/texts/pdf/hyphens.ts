import { english } from '../../../core/text/english/english';
import type { Language } from '../../../core/text/word-form';

const BROKEN_WORD = /(?<!\p{L})(\p{L}+)([-‐\u00ad])\n(\f*)(\p{L}+)/gu;
const WORD = /\p{L}+(?:[-‐]\p{L}+)*/gu;

let language: Language | undefined;

/**
 * Mends `irri-⏎gation` and `cost-⏎benefit` as the document spells them elsewhere, or else by the dictionary.
 * A word that neither knows stays broken, since analysis keeps both readings and lets the corpus decide.
 */
export function mendBrokenWords(text: string): string {
  if (!/[-‐\u00ad]\n/.test(text)) return text;
  const spellings = new Set<string>();
  for (const word of new Set(text.toLowerCase().match(WORD))) {
    word.split(/[-‐]/).forEach((part, index, parts) => {
      spellings.add(part);
      if (index > 0) spellings.add(`${parts[index - 1]}-${part}`);
    });
  }
  return text.replace(
    BROKEN_WORD,
    (broken, first: string, hyphen: string, formFeeds: string, second: string) => {
      const whole = (first + second).toLowerCase();
      if (hyphen === '\u00ad' || spellings.has(whole)) return first + second + formFeeds;
      if (spellings.has(`${first}-${second}`.toLowerCase())) return first + hyphen + formFeeds + second;
      return (language ??= english()).knows(whole) ? first + second + formFeeds : broken;
    },
  );
}
