import { expect, it } from 'vitest';
import { matchingValues } from '../../src/core/filter';

it.each<[string, string, string[], string[]]>([
  ['topic', 'Religion', ['religion', ' RELIGION '], ['religions']],
  ['topic', 'a, b', ['a', 'b'], ['c']],
  ['topic', 'Education, Higher', ['Education, Higher'], ['Education', 'Higher']],
  ['author', 'Doe, J.,Roe, K.', ['Doe, J.', 'Roe, K.'], ['Poe, E.', 'Doe']],
  ['volume', '2..10', ['2', '9', '10'], ['1', '11', 'ten']],
  ['year', '2017..2019', ['2017', '2019'], ['2016', '2020']],
  ['year', '2018..', ['2018', '2030'], ['2017']],
  ['year', '..2001,2010', ['1999', '2010'], ['2002']],
  ['date', '2019', ['2019', '2019-03', '2019-12-31'], ['2020-01-01']],
  ['date', '2019-03..2020-06', ['2019-03', '2020-06-30'], ['2019-02-28', '2020-07', '2019', '2020']],
  ['date', '2019-01-01..2019-12-31', ['2019', '2019-02'], ['2018']],
  ['date', '2019-04-01..2019-04-30', ['2019-04'], ['2019-05']],
  ['id', 'a..b', ['a..b'], ['c']],
])('%s=%s', (field, wanted, matching, others) => {
  expect(matchingValues(field, wanted, [...matching, ...others])).toEqual(matching);
});

it.each([
  ['year', '2017-2019'],
  ['year', 'last'],
  ['date', '03/07/2019'],
])('says how to write %s=%s', (field, wanted) =>
  expect(() => matchingValues(field, wanted, [])).toThrow(/Write it like/),
);
