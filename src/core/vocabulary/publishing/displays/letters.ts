import { filingForm } from './listing';

/** Sorts after every letter, so that `a` followed by it ends the words under A. */
const LAST = '\uffff';

/**
 * Takes texts in filing order, and gives the letter of each that starts a new one. The language's
 * collation decides: É files under E in French, while Å is a letter in Swedish and CH in Czech.
 */
export function letterStarts(language: string): (text: string) => string | undefined {
  const locale = canonical(language);
  const { compare } = new Intl.Collator([locale, 'en'], { sensitivity: 'base' });
  const holds = (letter: string, text: string): boolean =>
    compare(letter, text) <= 0 && compare(text, letter + LAST) <= 0;
  let current: string | undefined;

  return (written) => {
    const text = filingForm(written);
    const [first = '', second = ''] = text;
    let letter: string;
    if (!/\p{L}/u.test(first)) letter = '#';
    // Thousands of characters would each be a letter.
    else if (/\p{sc=Han}/u.test(first)) letter = '漢';
    else if (current && holds(current, text)) return undefined;
    else {
      const [plain] = first.normalize('NFKD');
      letter = ([plain, first, first + second].find((each) => holds(each, text)) ?? first).toLocaleUpperCase(
        locale,
      );
    }
    return letter === current ? undefined : (current = letter);
  };
}

function canonical(language: string): string {
  try {
    return Intl.getCanonicalLocales(language)[0];
  } catch {
    // Files hold tags that are not well formed.
    return 'en';
  }
}
