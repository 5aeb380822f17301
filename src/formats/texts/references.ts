const NUMBER = String.raw`(?:(?:\d{1,2}|[IVX]{1,5}|[A-Z])[.)]?[ \t]+)?`;
const LIST_NAMES =
  `references?( (list|cited|and notes))?|list of references|(selected? )?bibliography|(works|literature) cited
  |cited (works|literature)|références( bibliographiques)?|bibliographie|literatur(verzeichnis)?|quellenverzeichnis|bibliografie
  |referencias( bibliográficas)?|referências( bibliográficas)?|bibliograf[ií]a|riferimenti bibliografici|referenties
  |literatuur(lijst)?|referenser|referencer|referanser|litteratur(liste|förteckning)?|källförteckning|lähteet|lähdeluettelo
  |kirjallisuus|literatura|piśmiennictwo|kaynakça|kaynaklar|daftar pustaka|список литературы|литература|література
  |βιβλιογραφία|参 ?考 ?文 ?献|參考文獻|引用文献|참고 ?문헌|المراجع`.replace(/\n */g, '');
const SEQUEL_NAMES =
  `appendix|appendices|annex(es?|os?)?|supplementary|supporting information|acknowledge?ments?|chapter|index
  |glossary|anhang|anlagen?|kapitel|appendice|chapitre|ap[éê]ndices?|cap[ií]tulo|allegat[oi]|bijlagen?|bilag(a|or)?|vedlegg
  |liite|liitteet|załącznik|приложени[ея]`.replace(/\n */g, '');

const HEADING = new RegExp(String.raw`^[ \t\f]*${NUMBER}(?:${LIST_NAMES})[ \t]?[:.]?[ \t]*$`, 'gimu');
const SEQUEL = new RegExp(String.raw`^${NUMBER}(?:(?:${SEQUEL_NAMES})(?!\p{L})|附录|附錄|付録|부록)`, 'iu');
/** As LaTeX heads an appendix: `A Proofs`. */
const LETTERED_HEADING = /^A\.? +\p{Lu}[^.,\d]{2,80}$/u;
const CITATION = /(?<!\d)(?:1[5-9]|20)\d\d(?!\d)|https?:|\bdoi\b/gi;
/** A list has a year or a link at least once in this many characters. */
const LONGEST_ENTRY = 600;
/** A heading this early in a text belongs to its table of contents. */
const OPENING_SHARE = 0.1;

/** Leaves out each list of references, and keeps what follows it. Form feeds, which mark pages, stay. */
export function withoutReferences(text: string): string {
  let kept = '';
  let from = 0;
  for (const { index, 0: heading } of text.matchAll(HEADING)) {
    if (index < from || index < OPENING_SHARE * text.length) continue;
    const end = endOfList(text, index + heading.length);
    if (end === undefined) continue;
    kept += text.slice(from, index) + text.slice(index, end).replace(/[^\f]+/g, '');
    from = end;
  }
  return from === 0 ? text : (kept + text.slice(from)).trimEnd();
}

/** Where the next section starts or the citations stop. Undefined where the heading has none under it. */
function endOfList(text: string, start: number): number | undefined {
  const lines = /(\n*)([^\n]+)/y;
  lines.lastIndex = start;
  let lastCitation: number | undefined;
  for (let match; (match = lines.exec(text));) {
    const line = match[2].trim();
    const startsParagraph = match[1].length > 1;
    const citations = line.match(CITATION)?.length ?? 0;
    const isHeading = (SEQUEL.test(line) && citations === 0) || LETTERED_HEADING.test(line);
    if (isHeading && (startsParagraph || line.length < 30))
      return lastCitation && lines.lastIndex - match[2].length;
    if (citations > 0 && line.length <= citations * LONGEST_ENTRY) lastCitation = lines.lastIndex;
    else if (lines.lastIndex - (lastCitation ?? start) > LONGEST_ENTRY) return lastCitation;
  }
  return lastCitation && text.length;
}
