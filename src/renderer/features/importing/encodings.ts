/** WHATWG labels, by the names that people know their files by. */
export const LEGACY_ENCODINGS = [
  ['windows-1252', 'Western European (Windows-1252, Latin-1)'],
  ['macintosh', 'Western European (Mac Roman)'],
  ['iso-8859-15', 'Western European (ISO 8859-15)'],
  ['windows-1250', 'Central European (Windows-1250)'],
  ['iso-8859-2', 'Central European (ISO 8859-2)'],
  ['windows-1257', 'Baltic (Windows-1257)'],
  ['windows-1251', 'Cyrillic (Windows-1251)'],
  ['koi8-r', 'Cyrillic (KOI8-R)'],
  ['windows-1253', 'Greek (Windows-1253)'],
  ['windows-1254', 'Turkish (Windows-1254)'],
  ['windows-1255', 'Hebrew (Windows-1255)'],
  ['windows-1256', 'Arabic (Windows-1256)'],
  ['gb18030', 'Simplified Chinese (GB 18030, GBK)'],
  ['big5', 'Traditional Chinese (Big5)'],
  ['shift_jis', 'Japanese (Shift JIS)'],
  ['euc-jp', 'Japanese (EUC-JP)'],
  ['euc-kr', 'Korean (EUC-KR)'],
  ['utf-16le', 'UTF-16 without a byte-order mark'],
] as const;

export const ENCODINGS = [['', 'Unicode (nearly all recent files)'], ...LEGACY_ENCODINGS] as const;
