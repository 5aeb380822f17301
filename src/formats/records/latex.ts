import { combining, latex2unicode } from 'unicode2latex';

const SYMBOLS = new Map<string, string | { text?: string; math?: string }>(Object.entries(latex2unicode));
const ACCENTS = new Map(Object.entries({ ...combining.tounicode, hat: '\u0302', widehat: '\u0302' }));
const PLAIN = new Map(
  Object.entries({ '---': '—', '--': '–', '``': '“', "''": '”', '~': ' ', '{': '', '}': '' }),
);
/** Commands that only change the type. Any other that is unknown is most often a name, such as `\LaTeX` or `\log`. */
const STYLE =
  /^(em|it|bf|sc|sl|rm|sf|tt|cal|\w+(shape|series|family)|relax|protect|small|large|noindent|left|right)$/;

/** An address, a command with the letter that it may accent, a formula, or a mark. */
const TOKEN =
  /https?:\/\/[^\s{}\\]+|\\([a-zA-Z]+|[^a-zA-Z])|\$(?=[^\s$])([^$]{1,200})(?<=[^\s\\])\$(?!\d)|---?|``|''|[~{}]/g;
/** The usual way to file an entry under something that is not printed. */
const SORT_KEY = /\\noopsort\{[^{}]*\}/g;
const ACCENTED = / ?\{? ?(?:\\([ij])(?![a-zA-Z]) ?|(\p{L}))/uy;

/**
 * LaTeX as plain text. Databases write `%`, `&`, `_` and a lone `$` unescaped, and mean them as they stand,
 * so only what is surely markup is changed.
 */
export function latexToText(written: string): string {
  const token = new RegExp(TOKEN);
  const latex = written.replace(SORT_KEY, '');
  let text = '';
  let at = 0;
  for (let found = token.exec(latex); found; found = token.exec(latex)) {
    const [whole, command, formula] = found;
    text += latex.slice(at, found.index);
    at = token.lastIndex;
    if (formula) text += latexToText(formula).replace(/[_^]/g, '');
    else if (!command) text += PLAIN.get(whole) ?? whole;
    else {
      const [meaning, end] = readCommand(command, latex, at);
      text += meaning;
      token.lastIndex = at = end;
    }
  }
  return (text + latex.slice(at)).normalize();
}

/** A command's text, and the position after it. */
function readCommand(command: string, latex: string, at: number): [text: string, end: number] {
  const accent = ACCENTS.get(command);
  ACCENTED.lastIndex = at;
  const letter = accent && ACCENTED.exec(latex);
  if (letter) return [(letter[1] ?? letter[2]) + accent, ACCENTED.lastIndex];

  const symbol = SYMBOLS.get(`\\${command}`);
  const meaning = typeof symbol === 'object' ? (symbol.text ?? symbol.math) : symbol;
  if (!/[a-z]/i.test(command))
    return [/[-!()[\]]/.test(command) ? '' : (meaning ?? command.replace('\\', ' ')), at];
  // TeX drops the space after a command. That is meant within a word, as in `Stra\ss e`.
  if (meaning !== undefined)
    return [meaning, latex[at] === ' ' && /^\p{sc=Latin}$/u.test(meaning) ? at + 1 : at];
  if (STYLE.test(command)) return ['', latex[at] === ' ' ? at + 1 : at];
  return [latex[at] === '{' && latex[at + 1] !== '}' ? '' : command, at];
}
