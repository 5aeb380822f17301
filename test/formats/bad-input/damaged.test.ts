import fc from 'fast-check';
import { expect, it } from 'vitest';
import { folderOf, SEEDED } from '../support';
import { attempt, READERS } from './readers';

/** For a longer search: `DAMAGE_RUNS=5000 npx vitest run damaged`. */
const numRuns = Number(process.env.DAMAGE_RUNS ?? 40);

const MARKS = [...'{}[]()<>&"\'\\$=@#%^|,;:/-. 0\n\r\t\0\x1b\x1d\x1e\x1f\ufeff'];
const WORDS = [
  '<!--',
  '\nER',
  '{esc}$1',
  'sep=',
  '__proto__',
  'constructor',
  'null',
  '1e999',
  '-1',
  '\\ud800',
];
/** What the engine says of a bug, as against what a reader says of a file. */
const INTERNAL =
  /Cannot read properties|is not (a function|iterable)|call stack|\[object |Invalid (array|string) length/;

type Damage = (bytes: Buffer) => Buffer;

function damageOf({ length }: Buffer) {
  // Without this, most places would be near the ends.
  const place = fc.noBias(fc.nat(length));
  const replace = (at: number, cut: number, put: (bytes: Buffer) => Uint8Array) => (bytes: Buffer) =>
    Buffer.concat([bytes.subarray(0, at), put(bytes), bytes.subarray(at + cut)]);
  const kinds = fc.oneof<fc.Arbitrary<Damage>[]>(
    // Cut short.
    place.map((at) => (bytes) => bytes.subarray(0, at)),
    // A bit flipped.
    fc
      .tuple(place, fc.nat(7))
      .map(([at, bit]) => replace(at, 1, (bytes) => Uint8Array.of(bytes[at] ^ (1 << bit)))),
    // Spliced with another part of itself.
    fc
      .tuple(place, fc.nat(40), place, fc.nat(80))
      .map(([at, cut, from, size]) => replace(at, cut, (bytes) => bytes.subarray(from, from + size))),
    // A part repeated.
    fc
      .tuple(place, fc.nat(60), fc.nat(40))
      .map(([at, size, times]) =>
        replace(at, 0, (bytes) => Buffer.concat(Array(times).fill(bytes.subarray(at, at + size)))),
      ),
    // Overwritten with what means something to a parser.
    fc
      .tuple(place, fc.nat(12), fc.constantFrom('', ...MARKS, ...WORDS))
      .map(([at, cut, mark]) => replace(at, cut, () => Buffer.from(mark))),
  );
  return fc.array(kinds, { minLength: 1, maxLength: 3 });
}

it.each(READERS)('$name: a result or a plain message, however it is damaged', async (reader) => {
  const folder = folderOf({});
  expect((await attempt(reader, reader.sample, folder)).count).toBeGreaterThan(0);

  // As Latin-1, so that a failure prints the file.
  const files = damageOf(reader.sample).map((damages) =>
    damages.reduce((bytes, damage) => damage(bytes), reader.sample).toString('latin1'),
  );
  const property = fc.asyncProperty(files, async (file) => {
    const { refusal } = await attempt(reader, Buffer.from(file, 'latin1'), folder);
    if (refusal === undefined) return;
    expect(refusal).not.toMatch(INTERNAL);
    expect(refusal).toMatch(/\w \w.*\.$/s);
  });
  await fc.assert(property, { ...SEEDED, numRuns });
});
