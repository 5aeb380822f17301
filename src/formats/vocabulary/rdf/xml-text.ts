const ESCAPES: Record<string, string> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
  '\t': '&#x9;',
  '\n': '&#xA;',
  '\r': '&#xD;',
};

export const escapeText = (text: string): string => text.replace(/[&<>\r]/g, (mark) => ESCAPES[mark]);

export const attribute = (name: string, value: string): string =>
  ` ${name}="${value.replace(/[&<"\t\n\r]/g, (mark) => ESCAPES[mark])}"`;
