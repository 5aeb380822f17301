import fc from 'fast-check';
import { expect, it } from 'vitest';
import { readLines } from '../../../src/formats/files/text';
import { SEEDED } from '../support';

it('gives the same lines for any encoding, line ending and chunk boundaries', async () => {
  const line = fc.string({ unit: fc.constantFrom('a', ' ', 'é', '图', '😀'), minLength: 1 });
  const lines = fc.array(fc.tuple(line, fc.constantFrom('\n', '\r\n', '\r')));
  const form = fc.constantFrom(
    ['', 'utf8'] as const,
    ['\ufeff', 'utf8'] as const,
    ['\ufeff', 'utf16le'] as const,
  );
  const sizes = fc.array(fc.integer({ min: 1, max: 7 }), { minLength: 1 });
  const property = fc.asyncProperty(lines, form, sizes, async (lines, [mark, encoding], sizes) => {
    const whole = Buffer.from(mark + lines.flat().join(''), encoding);
    async function* bytes() {
      for (let at = 0, turn = 0; at < whole.length; turn++) {
        yield whole.subarray(at, (at += sizes[turn % sizes.length]));
      }
    }
    const read = await Array.fromAsync(readLines({ bytes }));
    expect(read.flat()).toEqual(lines.map(([text], index) => ({ number: index + 1, text })));
  });
  await fc.assert(property, SEEDED);
});
