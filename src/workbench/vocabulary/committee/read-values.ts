import { fold } from '../../../core/vocabulary/ordering';
import { tidy } from '../../../core/vocabulary/tidy';
import { statusIn } from '../../../formats/vocabulary/plain/read-cells';
import { isLink, isNote, type Column } from './columns';
import { worded, type Value } from './listing';
import type { Names } from './names';

export interface Reading {
  values: Value[];
  /** What could not be understood, and why. */
  unread: { text: string; fault: string }[];
}

/** How many separators one known value may hold. */
const LONGEST_RUN = 40;

/** What a changed cell says. `known` is what it held before, or holds here. */
export function readValues(cell: string, { field, language }: Column, known: Value[], names: Names): Reading {
  const byText = new Map(known.map((value) => [tidy(value.text), value]));
  const reading: Reading = { values: [], unread: [] };
  const isKnown = (text: string): boolean =>
    byText.has(text) || (isLink(field) && names.find(text).length > 0);

  if (field === 'status') {
    const status = statusIn(fold(cell), 'status');
    if (status) reading.values.push(worded({ text: status, language: '' }));
    else reading.unread.push({ text: cell, fault: 'A status is candidate, approved or deprecated.' });
  } else if (!isLink(field)) {
    const texts =
      field === 'term' ? [cell] : split(cell, isNote(field) ? /(\n[^\S\n]*\n)/ : /([;\n])/, isKnown);
    reading.values = texts
      .filter(tidy)
      .map(
        (text) =>
          byText.get(tidy(text)) ?? worded({ text: isNote(field) ? text.trim() : tidy(text), language }),
      );
  } else {
    for (const listed of split(cell, /([;\n])/, isKnown)) {
      const parts = split(listed, /(,)/, isKnown).map(tidy);
      for (const text of parts.every(isKnown) ? parts : [tidy(listed)]) {
        const own = byText.get(text);
        const found = own ? [own.key] : names.find(text);
        if (found.length === 1) reading.values.push({ key: found[0], text, language: '' });
        else
          reading.unread.push({
            text,
            fault: `“${text}” is the name of ${found.length > 1 ? 'more than one concept' : 'no concept and no new row'}.`,
          });
      }
    }
  }
  return { ...reading, values: [...new Map(reading.values.map((value) => [value.key, value])).values()] };
}

/** Splits at a separator, which the pattern captures, but not inside a known value that holds it. */
function split(cell: string, separator: RegExp, isKnown: (text: string) => boolean): string[] {
  const pieces = cell.split(separator);
  const parts: string[] = [];
  for (let start = 0; start < pieces.length;) {
    let end = Math.min(pieces.length, start + 2 * LONGEST_RUN + 1);
    while (end > start + 1 && !isKnown(tidy(pieces.slice(start, end).join('')))) end -= 2;
    parts.push(pieces.slice(start, end).join(''));
    start = end + 1;
  }
  return parts.filter(tidy);
}
