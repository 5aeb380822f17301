import { describe, expect, it } from 'vitest';
import { InputError } from '../../../src/core/errors';
import { readFrequencyList, readTermList } from '../../../src/formats/lists/term-lists';
import { fileOf } from '../support';

describe('readTermList', () => {
  it('keeps terms as written, without blanks or exact repeats', async () => {
    const path = fileOf('terms.txt', '\ufeff CAP \r\n\r\ncap\rEducation, Higher\nCAP');
    expect(await readTermList(path)).toEqual(['CAP', 'cap', 'Education, Higher']);
  });

  it('names the file and the cause', async () => {
    await expect(readTermList('absent.txt')).rejects.toThrow(/absent\.txt.*no such file/);
    await expect(readTermList(fileOf('a.txt', '\n'))).rejects.toThrow(InputError);
    await expect(readTermList(fileOf('a.txt', Buffer.from('forêt', 'latin1')))).rejects.toThrow(
      /a\.txt.*UTF-8/,
    );
  });
});

describe('readFrequencyList', () => {
  it.each([
    'peat bog\t1200\n1984\t7\n',
    'term,count\r\n"peat bog","1,200"\r\n,\r\n1984,7',
    'sep=;\nMy list\nFrequency;Word\n1.200;peat bog\n7;1984\n',
    'peat bog,1200\n1984,7\nTotal,1207\n',
    'peat bog 1200\n1984 7\n',
    '   1200 peat bog\n      7 1984\n',
    'peat bog, 1000\n1984, 7.0\npeat bog, 200\n',
  ])('reads %j', async (content) => {
    expect(await readFrequencyList(fileOf('a.txt', content))).toEqual([
      { term: 'peat bog', count: 1200 },
      { term: '1984', count: 7 },
    ]);
  });

  it.each([
    ['a\t1\n\nb\tmany\n', 3],
    ['a\t-1\nb\t2\n', 1],
    ['a\t1\nb\t0.125\n', 2],
    ['a\nb\n', 1],
    ['term,count\na,n/a\nb,2\n', 2],
    [`${'a\t1\n'.repeat(2000)}b\n`, 2001],
  ])('names the line at fault (%#)', async (content, line) => {
    await expect(readFrequencyList(fileOf('a.txt', content))).rejects.toThrow(`a.txt, line ${line}:`);
  });
});
