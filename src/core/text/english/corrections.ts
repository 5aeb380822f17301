import { fitsNounPhrase, isContentWord, isNoun, Tag, type Gap } from '../token';
import type { EnglishForm } from './english-form';
import { TAKE_BARE_VERB } from './word-lists';

/** A word, or a compound such as `state-of-the-art`, which is tagged as one. */
export interface Unit {
  start: number;
  end: number;
  /** The last word, which gives a compound its class. */
  form: EnglishForm;
  compound: boolean;
  gap: Gap;
  /** Capitalised where nothing but being a name explains it. */
  named: boolean;
  tag: Tag;
}

/** A unit's neighbour within a phrase; undefined across punctuation. */
type Neighbour = Unit | undefined;

/** Corrects the tagger where it matters for terms. `before` has been corrected, and `after` not yet. */
export function correctTag(unit: Unit, before: Neighbour, after: Neighbour): Tag {
  const { form, tag, compound } = unit;
  if (!compound && form.letter) return letterTag(unit, before);
  if (!compound && form.lower === 'of') return Tag.Link;
  if (!compound && form.lower === 'the') return Tag.Article;
  if (!isContentWord(tag)) return compound && tag !== Tag.Number ? Tag.Adjective : tag;

  const vague = form.vague === 'noun' || (form.vague === 'adjective' && !isNoun(tag));
  if (vague && !compound && !startsName(unit, after)) return Tag.StopWord;
  if (tag === Tag.Adverb) return tag;
  if (unit.named || (form.capital && !form.known && !form.ing)) return Tag.ProperNoun;
  if (before && form.idiomAfter?.includes(before.form.lower)) return Tag.StopWord;
  if (form.ing && !compound) return ingTag(unit, before, after);
  if (tag === Tag.Verb) return form.past ? pastTag(before, after) : presentTag(unit, before, after);
  return isNoun(tag) && form.mayBeVerb && isPredicate(unit, before, after) ? Tag.Verb : tag;
}

const is = (unit: Neighbour, ...tags: Tag[]): boolean => unit !== undefined && tags.includes(unit.tag);
const isPluralNoun = (unit: Neighbour): boolean => unit !== undefined && isNoun(unit.tag) && unit.form.plural;
const isSingularNoun = (unit: Neighbour): boolean =>
  unit !== undefined && isNoun(unit.tag) && !unit.form.plural;
const inNounPhrase = (unit: Neighbour): boolean => unit !== undefined && fitsNounPhrase(unit.tag);
const opensNounPhrase = (unit: Neighbour): boolean =>
  is(unit, Tag.Article, Tag.Adjective, Tag.Participle) || (unit?.form.opensNounPhrase ?? false);
const startsObject = (unit: Neighbour): boolean =>
  is(unit, Tag.Determiner, Tag.Number) ||
  (is(unit, Tag.Pronoun) && !/^(?:that|which|who)$/.test(unit?.form.lower ?? ''));
/** What follows the last word of a subject or an object. */
const closesNounPhrase = (unit: Neighbour): boolean =>
  !unit || is(unit, Tag.Auxiliary, Tag.Verb) || /^(?:of|and|or)$/.test(unit.form.lower);

/** A capital letter after a noun is part of its name (`vitamin D`); any other single letter is not a term. */
function letterTag({ form, tag, named }: Unit, before: Neighbour): Tag {
  // A heading capitalises the article too.
  const name = form.text === 'A' ? named : form.capital && form.text !== 'I';
  if (name && before && isNoun(before.tag)) return Tag.ProperNoun;
  if (form.lower === 'a') return Tag.Determiner;
  return form.lower === 'i' ? Tag.Pronoun : isContentWord(tag) ? Tag.StopWord : tag;
}

/** `New York` and `Great Britain`, also at the start of a sentence. */
const startsName = ({ form, named }: Unit, after: Neighbour): boolean =>
  named || (form.capital && /^(?:new|great)$/.test(form.lower) && after?.form.capital === true);

function ingTag({ form, tag }: Unit, before: Neighbour, after: Neighbour): Tag {
  if (form.ing === 'verbal' || (isPluralNoun(before) && inNounPhrase(after))) return Tag.Verb;
  // `Traffic calming`.
  if (tag === Tag.Adjective) return isSingularNoun(before) && !inNounPhrase(after) ? Tag.Noun : tag;
  if (tag !== Tag.Verb) return tag;
  if (opensNounPhrase(before)) return inNounPhrase(after) ? Tag.Participle : Tag.Noun;
  if (is(before, Tag.Auxiliary, Tag.Adverb, Tag.Pronoun) || isPluralNoun(before) || startsObject(after))
    return Tag.Verb;
  if (inNounPhrase(after)) {
    // `Machine learning models`, but `a model generating text` and `for training models`.
    return isSingularNoun(before) && form.ing === 'nominal' && is(after, Tag.Noun)
      ? Tag.Participle
      : Tag.Verb;
  }
  // `Depot charging is cheap`, but `a man arriving in Rome`.
  return form.ing === 'nominal' || closesNounPhrase(after) ? Tag.Noun : Tag.Verb;
}

/** After a subject or an auxiliary a past form is the sentence's verb; otherwise it may modify a noun. */
function pastTag(before: Neighbour, after: Neighbour): Tag {
  if (!inNounPhrase(after)) return Tag.Verb;
  if (opensNounPhrase(before)) return Tag.Participle;
  return is(before, Tag.Noun, Tag.ProperNoun, Tag.Pronoun, Tag.Auxiliary, Tag.Adverb)
    ? Tag.Verb
    : Tag.Participle;
}

/** The tagger takes many words for verbs wherever they stand: `carbon sink`, `drainage ditches`. */
function presentTag({ form }: Unit, before: Neighbour, after: Neighbour): Tag {
  if (!before || startsObject(after)) return Tag.Verb;
  if (opensNounPhrase(before) || is(before, Tag.Link)) return Tag.Noun;
  if (is(before, Tag.Preposition) && before.form.lower !== 'to') return Tag.Noun;
  if (isSingularNoun(before)) {
    // A verb would agree with a singular subject by ending in s.
    const disagrees = !form.plural && form.mayBeNoun;
    return disagrees || (form.plural && closesNounPhrase(after) && (form.mayBeNoun || after))
      ? Tag.Noun
      : Tag.Verb;
  }
  const objectOfVerb = is(before, Tag.Verb) && !TAKE_BARE_VERB.has(before.form.lemma);
  return objectOfVerb && !form.plural && (is(after, Tag.Noun) || after?.form.ing === 'nominal')
    ? Tag.Noun
    : Tag.Verb;
}

/** And it takes others for nouns: `results show that`, `the method uses a`. */
function isPredicate({ form }: Unit, before: Neighbour, after: Neighbour): boolean {
  const agrees = form.plural ? isSingularNoun(before) : isPluralNoun(before);
  if (!agrees || closesNounPhrase(after)) return false;
  return (
    is(after, Tag.Determiner) || (!form.plural && !is(after, Tag.Preposition)) || after?.form.lower === 'how'
  );
}
