import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Failure } from '../../src/contract/jobs';
import { parseRequest } from '../../src/main/requests';

it('fills in defaults and drops what a call does not take', () => {
  const { input } = parseRequest({
    id: '1',
    name: 'selection.run',
    input: { target: { corpus: 'a' }, extra: 1 },
  });
  expect(input).toMatchObject({ method: 'kl-mm', target: { corpus: 'a', where: [] } });
  expect(input).not.toHaveProperty('extra');
});

it.each(['selection.export', '__proto__', 'toString'])('knows no call named %s', (name) => {
  expect(() => parseRequest({ id: '1', name, input: { source: { run: 1 }, path: 'a.csv' } })).toThrow(
    'no call named',
  );
});

it('refuses anything malformed with a Failure', () => {
  const wrongInput = fc.record({
    id: fc.constant('1'),
    name: fc.constant('documents.page'),
    input: fc.anything(),
  });
  fc.assert(
    fc.property(fc.oneof(fc.anything(), wrongInput), (raw) => {
      expect(() => parseRequest(raw)).toThrow(Failure);
    }),
    { seed: 2, numRuns: 300 },
  );
});
