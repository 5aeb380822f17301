import { InputError } from '../../../core/errors';
import type { Source } from '../../format';
import { encodingFault } from '../../source';
import { readText } from '../../text';
import { CUT_SHORT, faultAt, type Collector } from './collector';
import { locatedText } from './located-text';
import { CarefulParser } from './rdfxml-parser';

export async function readRdfXml(source: Source, collector: Collector): Promise<void> {
  const { xml, entities } = new CarefulParser(collector);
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
    entities.countRead(text.length);
    try {
      xml.write(text);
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

async function declaredEncoding(source: Source): Promise<string | undefined> {
  for await (const chunk of source.bytes()) {
    const head = Buffer.from(chunk.subarray(0, 1024)).toString('latin1');
    const label = /^\s*<\?xml[^>]*\sencoding\s*=\s*["']([^"']+)["']/.exec(head)?.[1];
    // A declaration that can be read a byte at a time is not in UTF-16, whatever it says.
    if (!label || /^utf-?16/i.test(label)) break;
    const fault = encodingFault(label);
    if (fault) throw faultAt(1, fault);
    return label;
  }
  return undefined;
}
