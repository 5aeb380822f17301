import fs from 'node:fs';
import { expect, it } from 'vitest';
import { dependencies } from '../../package.json';
import { acceptedLicences } from '../../scripts/notices/licences.ts';
import { noticesOf } from '../../scripts/notices/notices.ts';
import { dependenciesOf, packageOfModule } from '../../scripts/notices/packages.ts';
import { makeCheckout } from './checkout.ts';

it.each([
  ['MIT', ['MIT']],
  ['(GPL-3.0-or-later OR MIT)', ['MIT']],
  ['(MIT AND Zlib)', ['MIT', 'Zlib']],
  ['(MIT OR ISC) AND GPL-2.0', null],
  ['LGPL-3.0', null],
  ['SEE LICENSE IN terms.txt', null],
])('takes a package under %s as %j', (expression, licences) =>
  expect(acceptedLicences(expression)).toEqual(licences),
);

it('traces a bundled module to its innermost package', () => {
  expect(packageOfModule('/x/node_modules/a/node_modules/@b/c/lib/d.js')).toBe(
    '/x/node_modules/a/node_modules/@b/c',
  );
  expect(packageOfModule('/x/src/core/errors.ts')).toBeUndefined();
});

it('gives a notice for each indirect dependency, and refuses one whose licence may conflict', () => {
  const { root, write } = makeCheckout();
  const add = (name: string, fields: object) =>
    write(`node_modules/${name}/package.json`, JSON.stringify({ name, version: '1.0.0', ...fields }));
  write('package.json', JSON.stringify({ dependencies: { reader: '1' }, devDependencies: { tool: '1' } }));
  add('tool', { license: 'GPL-3.0' });
  add('reader', { license: 'MIT', dependencies: { buffer: '1' }, optionalDependencies: { absent: '1' } });
  write('node_modules/reader/LICENSE.md', 'Its own terms');
  write('node_modules/reader/dist/licenses/LICENSE_INNER', 'The terms of what it bundles');
  add('buffer', { license: 'ISC', dependencies: { reader: '1' } });

  const [buffer, reader, ...others] = noticesOf(dependenciesOf(root));
  expect(others).toEqual([]);
  expect(buffer).toMatchObject({ title: 'buffer 1.0.0', text: expect.stringContaining('Permission to use') });
  expect(reader.text).toMatch(/Its own terms.*what it bundles/s);

  add('buffer', { license: 'AGPL-3.0' });
  expect(() => noticesOf(dependenciesOf(root))).toThrow('buffer would be shipped');
});

it('builds the command line with notices of its packages, its data and its WebAssembly', () => {
  const text = fs.readFileSync('out/test/THIRD-PARTY-NOTICES.txt', 'utf8');
  for (const [name, version] of Object.entries(dependencies))
    expect(text).toContain(`\n${name} ${version} (`);
  for (const words of ['onnxruntime-web', 'Brysbaert', 'LICENSE_PDFJS']) expect(text).toContain(words);
  expect(text).not.toMatch(/^(react|vitest) \d/m);
});
