import { describe, expect, it } from 'vitest';
import { detectLanguage, detectMainLanguage } from '../../../src/core/text/detect-language';
import { languageTag } from '../../../src/core/text/language-tags';
import { Tag } from '../../../src/core/text/token';
import { analysed } from './support';

describe('languageTag', () => {
  it.each(['fr', 'FR', 'fr-CA', 'fr_FR', 'fre', 'fra', 'French', ' français '])('reads %j', (written) => {
    expect(languageTag(written)).toBe('fr');
  });
  it.each(['', 'und', 'zz', 'English; French', 'n/a'])('knows no language %j', (written) => {
    expect(languageTag(written)).toBeUndefined();
  });
});

describe('detection', () => {
  const SENTENCES = {
    en: 'The rural libraries of this region lend books that their readers have asked for. ',
    fr: 'Les bibliothèques rurales de la région prêtent les livres que leurs lecteurs demandent. ',
    de: 'Die ländlichen Bibliotheken der Region verleihen die Bücher, die ihre Leser wünschen. ',
    fi: 'Alueen maaseutukirjastot lainaavat kirjoja, joita niiden lukijat ovat toivoneet. ',
  };
  it.each(Object.entries(SENTENCES))('tells %s, but not from one sentence', async (language, sentence) => {
    expect(await detectLanguage(sentence.repeat(3))).toBe(language);
    expect(await detectLanguage(sentence)).toBeUndefined();
    expect(await detectMainLanguage([sentence, sentence, sentence])).toBe(language);
  });
  it('is not misled by an English title in a French text', async () => {
    expect(await detectLanguage(`The cat and the hat from the north. ${SENTENCES.fr.repeat(8)}`)).toBe('fr');
  });
  it('tells Chinese from a few characters', async () => {
    expect(await detectMainLanguage(['图书馆保存古籍。'])).toBe('zh');
  });
});

describe('languages without a tagger', () => {
  it.each([
    ['fr', 'bibliothèques rurales', 'bibliothèque rurale'],
    ['de', 'Bibliotheken', 'Bibliothek'],
    ['fi', 'kirjastossa', 'kirjaston'],
    ['nb', 'bibliotekene', 'biblioteket'],
  ])('stems %s', (language, a, b) =>
    expect(analysed(a, language).lemmas).toEqual(analysed(b, language).lemmas),
  );

  it('marks stop words, but not the subjects that the published lists hold', () => {
    expect(analysed('dans les ressources naturelles de la EU', 'fr').tags).toEqual([
      Tag.StopWord,
      Tag.StopWord,
      Tag.Untagged,
      Tag.Untagged,
      Tag.Link,
      Tag.Article,
      Tag.Untagged,
    ]);
  });
});
