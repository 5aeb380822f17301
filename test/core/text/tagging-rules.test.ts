import { readFileSync } from 'node:fs';
import model from 'wink-eng-lite-web-model';
import winkNLP from 'wink-nlp';
import { expect, it } from 'vitest';
import { Dictionary, Pos } from '../../../src/core/text/english/dictionary';
import { TaggingRules } from '../../../src/core/text/english/tagging-rules';
import { SAMPLE } from '../../support/scratch';

it('tags every word of the sample as wink-nlp itself does', () => {
  const dictionary = new Dictionary();
  const nlp = winkNLP(model, ['pos']);
  const words = readFileSync(SAMPLE, 'utf8')
    .toLowerCase()
    .match(/[a-z]+|[,.]/g)!
    .filter((word) => dictionary.knows(word));
  const expected = nlp.readDoc(words.join(' ')).tokens().out(nlp.its.pos);

  expect(words.length).toBeGreaterThan(10_000);
  expect(new TaggingRules().tag(words.map((word) => dictionary.lexeme(word)!))).toEqual(
    expected.map((name) => Pos[name as keyof typeof Pos]),
  );
});
