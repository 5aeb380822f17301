import { continuesCompound, endsPhrase, Gap, Tag } from '../token';
import { correctTag, type Unit } from './corrections';
import { Pos, type Lexeme } from './dictionary';
import { lexemeOf, NOUN, NUMBER, type EnglishForm } from './english-form';
import type { TaggingRules } from './tagging-rules';

const TAG_OF_POS: (Tag | undefined)[] = Object.assign([], {
  [Pos.NOUN]: Tag.Noun,
  [Pos.PROPN]: Tag.ProperNoun,
  [Pos.ADJ]: Tag.Adjective,
  [Pos.VERB]: Tag.Verb,
  [Pos.ADV]: Tag.Adverb,
  [Pos.NUM]: Tag.Number,
  [Pos.DET]: Tag.Determiner,
  [Pos.ADP]: Tag.Preposition,
  [Pos.CCONJ]: Tag.Conjunction,
  [Pos.SCONJ]: Tag.Conjunction,
  [Pos.PRON]: Tag.Pronoun,
  [Pos.AUX]: Tag.Auxiliary,
});

const ADJECTIVE = lexemeOf(Pos.ADJ);
const PUNCTUATION = lexemeOf(Pos.PUNCT);

/** Tags by wink-nlp's rules, with each compound as one word, and then corrects what matters for terms. */
export function tagEnglish(
  words: EnglishForm[],
  gaps: Gap[],
  capitalsForced: boolean[],
  rules: TaggingRules,
): Tag[] {
  bindHalves(words, gaps);
  const units = findUnits(words, gaps, capitalsForced);

  const lexemes: Lexeme[] = [];
  for (const unit of units) {
    if (endsPhrase(unit.gap)) lexemes.push(PUNCTUATION);
    lexemes.push(lexemeOfUnit(unit, words[unit.start]));
  }
  lexemes.push(PUNCTUATION);
  const parts = rules.tag(lexemes);
  let read = 0;
  for (const unit of units) {
    if (endsPhrase(unit.gap)) read++;
    unit.tag = TAG_OF_POS[parts[read++]] ?? Tag.StopWord;
  }

  const tags: Tag[] = [];
  for (let i = 0; i < units.length; i++) {
    const unit = units[i];
    const before = endsPhrase(unit.gap) ? undefined : units[i - 1];
    const after = i + 1 < units.length && !endsPhrase(units[i + 1].gap) ? units[i + 1] : undefined;
    unit.tag = correctTag(unit, before, after);
    for (let word = unit.start; word < unit.end; word++) tags.push(unit.tag);
  }
  return tags;
}

function bindHalves(words: EnglishForm[], gaps: Gap[]): void {
  for (let i = 1; i < words.length; i++) {
    if (gaps[i] !== Gap.Space) continue;
    // `A model based on rules` keeps its model.
    const second =
      words[i].half === 'second' && !/^(?:on|upon|by|of|in|that)$/.test(words[i + 1]?.lower ?? 'on');
    if (second || words[i - 1].half === 'first') gaps[i] = Gap.Bound;
  }
}

function findUnits(words: EnglishForm[], gaps: Gap[], capitalsForced: boolean[]): Unit[] {
  const units: Unit[] = [];
  for (let start = 0, end = 1; start < words.length; start = end++) {
    let form = words[start];
    for (; end < words.length && continuesCompound(gaps[end]); end++) if (words[end].text) form = words[end];
    const compound = end - start > 2 || (end - start === 2 && words[start + 1].text !== '');
    const named = form.capital && !capitalsForced[compound ? end - 1 : start];
    units.push({ start, end, form, compound, gap: gaps[start], named, tag: Tag.StopWord });
  }
  return units;
}

function lexemeOfUnit({ form, compound, named }: Unit, first: EnglishForm): Lexeme {
  if (compound) {
    if (first.number) return form.number ? NUMBER : ADJECTIVE; // 10-20, 3-year
    if (form.number || /^(?:off|up|out|in|down|over)s?$/.test(form.lower)) return NOUN; // GPT-4, trade-off
    if (form.half === 'second' || /(?:[^e]ed|wise|ly)$/.test(form.lower)) return ADJECTIVE;
    if (form.ing || (form.mayBeNoun && form.mayBeVerb)) return NOUN;
  }
  return form.acronym && (named || !form.known) ? NOUN : form.lexeme;
}
