import { continuesCompound, endsPhrase, Gap, Tag } from '../token';
import { correctTag, type Unit } from './corrections';
import { STAND_IN, type EnglishForm } from './english-form';
import type { Wink } from './wink';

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
    if (form.ing || (form.mayBeNoun && form.mayBeVerb)) return form.plural ? STAND_IN.plural : STAND_IN.noun;
  }
  if (form.acronym && (named || !form.known) && !form.number)
    return form.plural ? STAND_IN.plural : STAND_IN.noun;
  return form.standIn;
}
