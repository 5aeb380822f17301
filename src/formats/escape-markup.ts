/** Users' text, safe between tags or in a double-quoted attribute. A control character becomes a space. */
export const escapeMarkup = (text: string): string =>
  text.replace(/[&<>"]|[^\P{Cc}\n]/gu, (mark) => (/[&<>"]/.test(mark) ? `&#${mark.charCodeAt(0)};` : ' '));
