import { expect, it } from 'vitest';
import { tableText } from '../../src/renderer/components/results/table-text';

it('copies a table so that no cell pastes as a formula, or as two cells', () => {
  const rows = [['=1+1', -1, ' +a', '"=b"', 'c\t=d\n=e', ['@f', 'g'], null, false]];
  expect(
    tableText({ columns: ['-x'], rows })
      .split('\n')
      .map((line) => line.split('\t')),
  ).toEqual([["'-x"], ["'=1+1", '-1', "'+a", '"""=b"""', 'c =d =e', "'@f; g", '', 'false']]);
});
