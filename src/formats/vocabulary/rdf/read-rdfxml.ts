import { InputError } from '../../../core/errors';
import { LIMITS, TOO_LONG } from '../../../core/limits';
import type { Source } from '../../documents/format';
import { declaredEncoding } from '../../files/opening';
import { readText } from '../../files/text';
import { CUT_SHORT, faultAt, type Collector } from './collector';
import { locatedText } from './located-text';
import { CarefulParser } from './rdfxml-parser';

export async function readRdfXml(source: Source, collector: Collector): Promise<void> {
  const parser = new CarefulParser(collector);
  const { xml, entities } = parser;
  const encoding = source.encoding ?? (await declaredEncoding(source));
  let isStarted = false;
  let skippedLines = 0;
  for await (let text of locatedText({ ...source, encoding }, readText)) {
    if (!isStarted) {
      // XML forbids space before its declaration, which servers' templates often put there.
      const space = text.slice(0, text.length - text.trimStart().length);
      skippedLines += space.split('\n').length - 1;
      text = text.slice(space.length);
      isStarted = text !== '';
    }
    entities.expansion.countRead(text.length);
    try {
      xml.write(text);
      if (parser.sinceTag > LIMITS.recordLength) throw new InputError(`A text, tag or comment ${TOO_LONG}.`);
      parser.sinceTag += text.length;
    } catch (error) {
      throw error instanceof InputError ? faultAt(skippedLines + xml.line, error.message) : error;
    }
  }
  if (!isStarted) return;
  try {
    xml.close();
  } catch {
    throw faultAt(skippedLines + xml.line, CUT_SHORT);
  }
  for (const address of entities.unfetched)
    collector.tally.note('Declarations outside the file are never fetched, so it was read without', address);
}
