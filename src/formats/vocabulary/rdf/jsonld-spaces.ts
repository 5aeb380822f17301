// The library takes an IRI with a space in it for a relative one, and then drops or rewrites it. So such
// spaces pass through it in disguise, behind a code point that Unicode sets aside for internal use.
const MARK = '\ufdd0';
const IRI_WITH_SPACE = /^[a-z][a-z\d+.-]*:\S*\s/i;

const disguise = (character: string): string => MARK + character.charCodeAt(0).toString(16).padStart(4, '0');

function hideInText(text: string): string {
  if (IRI_WITH_SPACE.test(text)) return text.replace(/[\s\ufdd0]/g, disguise);
  return text.includes(MARK) ? text.replaceAll(MARK, disguise) : text;
}

export function hideSpaces(json: unknown): unknown {
  if (typeof json === 'string') return hideInText(json);
  if (Array.isArray(json)) return json.map(hideSpaces);
  if (typeof json !== 'object' || json === null) return json;
  return Object.fromEntries(Object.entries(json).map(([key, value]) => [hideInText(key), hideSpaces(value)]));
}

export const showSpaces = (text: string): string =>
  text.includes(MARK)
    ? text.replace(/\ufdd0(.{4})/g, (_, code: string) => String.fromCharCode(parseInt(code, 16)))
    : text;
