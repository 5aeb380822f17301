import { continuesCompound, endsPhrase, fitsNounPhrase, Gap, isContentWord, isNoun, Tag } from '../token';
import { STAND_IN, type EnglishForm } from './english-form';
import type { Wink } from './wink';
import { IDIOMS } from './word-lists';

const FROM_UNIVERSAL = new Map<string, Tag>([
  ['NOUN', Tag.Noun],
  ['PROPN', Tag.ProperNoun],
  ['ADJ', Tag.Adjective],
  ['VERB', Tag.Verb],
  ['ADV', Tag.Adverb],
  ['NUM', Tag.Number],
  ['DET', Tag.Determiner],
  ['ADP', Tag.Preposition],
  ['CCONJ', Tag.Conjunction],
  ['SCONJ', Tag.Conjunction],
  ['PRON', Tag.Pronoun],
  ['AUX', Tag.Auxiliary],
]);

/** A word, or a compound such as `state-of-the-art`, which is tagged as one. */
interface Unit {
  start: number;
  end: number;
  /** The last word, which gives a compound its class. */
  form: EnglishForm;
  gap: Gap;
  /** Capitalised where nothing but being a name explains it. */
  named: boolean;
  tag: Tag;
}

/** Tags with wink-nlp, then corrects what matters for terms: names, gerunds, participles and vague words. */
export function tagEnglish(words: EnglishForm[], gaps: Gap[], capitalsForced: boolean[], wink: Wink): Tag[] {
  bindHalves(words, gaps);
  const units = findUnits(words, gaps, capitalsForced);

  const input: string[] = [];
  for (const unit of units) {
    if (endsPhrase(unit.gap)) input.push(unit.gap === Gap.Sentence ? '.' : ',');
    input.push(standIn(unit, words[unit.start]));
  }
  const universal = wink.tag(input);
  let read = 0;
  for (const unit of units) {
    if (endsPhrase(unit.gap)) read++;
    unit.tag = FROM_UNIVERSAL.get(universal[read++]) ?? Tag.StopWord;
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
    const named = form.capital && !capitalsForced[end - 1];
    units.push({ start, end, form, gap: gaps[start], named, tag: Tag.StopWord });
  }
  return units;
}

function standIn({ form, named }: Unit, first: EnglishForm): string {
  if (form !== first) {
    if (first.number) return form.number ? STAND_IN.number : STAND_IN.adjective; // 10-20, 3-year
    if (form.number || /^(?:off|up|out|in|down|over)s?$/.test(form.lower)) return STAND_IN.noun; // GPT-4, trade-off
    if (form.half === 'second' || /(?:[^e]ed|wise|ly)$/.test(form.lower)) return STAND_IN.adjective;
    if (form.ing) return STAND_IN.noun;
  }
  if (form.acronym && (named || !form.known) && !form.number)
    return form.plural ? STAND_IN.plural : STAND_IN.noun;
  return form.standIn;
}

function correctTag(unit: Unit, before: Unit | undefined, after: Unit | undefined): Tag {
  const { form, tag } = unit;
  const compound = unit.end - unit.start > 1;
  if (form.text.length === 1 && !compound && !form.number) return letterTag(unit, before);
  if (!compound && form.lower === 'of') return Tag.Link;
  if (!compound && form.lower === 'the') return Tag.Article;
  if (!isContentWord(tag)) return compound && tag !== Tag.Number ? Tag.Adjective : tag;

  const vague = form.vague === 'noun' || (form.vague === 'adjective' && !isNoun(tag));
  if (vague && !compound && !startsName(unit, after)) return Tag.StopWord;
  if (unit.named && tag !== Tag.Adverb) return Tag.ProperNoun;
  if (form.capital && !form.known && tag !== Tag.Adverb && !form.ing) return Tag.ProperNoun;
  if (before && before.tag >= Tag.Link && IDIOMS.has(`${before.form.lower} ${form.lower}`))
    return Tag.StopWord;
  if (form.ing && !compound) return ingTag(unit, before, after);
  if (tag === Tag.Verb) return verbTag(unit, before, after);
  return tag;
}

/** A capital letter after a noun is part of its name (`vitamin D`); any other single letter is not a term. */
function letterTag({ form, tag, named }: Unit, before: Unit | undefined): Tag {
  if (named && form.text !== 'I' && before && isNoun(before.tag)) return Tag.ProperNoun;
  if (form.lower === 'a') return Tag.Determiner;
  return form.lower === 'i' ? Tag.Pronoun : isContentWord(tag) ? Tag.StopWord : tag;
}

/** `New York` and `Great Britain`, also at the start of a sentence. */
const startsName = (unit: Unit, after: Unit | undefined): boolean =>
  unit.form.capital &&
  (unit.named || (/^(?:new|great)$/.test(unit.form.lower) && after?.form.capital === true));

const startsObject = ({ tag }: Unit): boolean =>
  tag === Tag.Determiner || tag === Tag.Pronoun || tag === Tag.Number;
const opensNounPhrase = (tag: Tag): boolean =>
  tag === Tag.Determiner || tag === Tag.Article || tag === Tag.Adjective || tag === Tag.Participle;

function ingTag({ form, tag }: Unit, before: Unit | undefined, after: Unit | undefined): Tag {
  if (form.ing === 'verbal') return Tag.Verb;
  if (tag !== Tag.Verb) return tag;
  if (before?.tag === Tag.Auxiliary || before?.tag === Tag.Adverb || before?.tag === Tag.Pronoun)
    return Tag.Verb;
  if (after && startsObject(after)) return Tag.Verb;
  const inPhrase = before !== undefined && (opensNounPhrase(before.tag) || isNoun(before.tag));
  if (after && fitsNounPhrase(after.tag)) {
    // `Machine learning models`, but `models generating text` and `for training models`.
    if (!inPhrase || before.form.plural) return Tag.Verb;
    return isNoun(before.tag) && (form.ing !== 'nominal' || !isNoun(after.tag)) ? Tag.Verb : Tag.Participle;
  }
  if (before?.form.plural) return Tag.Verb;
  if (form.ing === 'nominal' || (before && opensNounPhrase(before.tag))) return Tag.Noun;
  // `Prompt tuning is cheap`, but `a man living in Rome`.
  const closes =
    !after || after.tag === Tag.Auxiliary || after.tag === Tag.Verb || after.form.lower === 'and';
  return inPhrase && closes ? Tag.Noun : Tag.Verb;
}

function verbTag({ form }: Unit, before: Unit | undefined, after: Unit | undefined): Tag {
  if (!/(?:[^e]ed|en|wn)$/.test(form.lower) || !after || !fitsNounPhrase(after.tag)) return Tag.Verb;
  // After a subject or an auxiliary, a past form is the sentence's verb.
  const verbal =
    before && (isNoun(before.tag) || [Tag.Pronoun, Tag.Auxiliary, Tag.Adverb].some((t) => t === before.tag));
  return verbal ? Tag.Verb : Tag.Participle;
}
