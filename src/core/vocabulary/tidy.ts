/** On one line, without stray spaces, and with accents composed. */
export const tidy = (text: string): string =>
  text
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .normalize();
