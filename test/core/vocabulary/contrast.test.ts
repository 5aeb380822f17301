import { expect, test } from 'vitest';
import { contrastOf } from '../../../src/core/vocabulary/growth/contrast';

test.each([
  ['Supervised learning', 'Unsupervised learning', 'opposed'],
  ['Vitamin C', 'Vitamin D', 'opposed'],
  ['Vitamin A', 'Vitamin B12', 'opposed'],
  ['Type I supernovae', 'Type II supernovae', 'opposed'],
  ['Radial pulsations', 'Non-radial pulsations', 'opposed'],
  ['Microeconomics', 'Macroeconomics', 'opposed'],
  ['Eastern Europe', 'Western Europe', 'opposed'],
  ['Inter-regional trade', 'Intra-regional trade', 'opposed'],
  ['Rural-urban migration', 'Urban-rural migration', 'opposed'],
  ['Prisoners of war', 'War prisoners', 'none'],
  ['Worm-like chains', 'Wormlike chain', 'none'],
  ['Art museums', 'Museums', 'longer'],
  ['Museums', 'Art museums', 'shorter'],
  ['Building costs', 'Construction costs', 'other words'],
])('%s and %s: %s', (a, b, contrast) => expect(contrastOf(a, b, 'en')).toBe(contrast));
