import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { scratchFolder } from '../support/scratch';
import { lacksSharedData, sharedData } from '../support/shared-data';
import { where, withWorkbench } from './support';

const scratch = scratchFolder();

/** The paper prints lemmas in lower case. */
const asPrinted = (term: string) =>
  term.toLowerCase().replaceAll('-', ' ').replace(/ies$/, 'y').replace(/s$/, '');

describe.skipIf(lacksSharedData('corpora/newsgroups.jsonl.gz'))('20 Newsgroups', () => {
  it('has at least 60 of the 80 terms of the paper’s table 10 in the top 50 of their topics', () =>
    withWorkbench(scratch.newProject(), async (workbench) => {
      await workbench.call('corpora.import', {
        paths: [sharedData('corpora/newsgroups.jsonl.gz')],
        corpus: 'news',
      });
      const table: Record<string, string[]> = JSON.parse(
        readFileSync(sharedData('selection/paper-table-10.json'), 'utf8'),
      );
      let found = 0;
      for (const [topic, terms] of Object.entries(table)) {
        const { keywords } = await workbench.call('selection.run', {
          target: { corpus: 'news', where: where('topic', topic) },
          k: 50,
        });
        const shown = new Set(keywords.map(({ term }) => asPrinted(term)));
        found += terms.filter((term) => shown.has(asPrinted(term))).length;
      }
      process.stderr.write(`Table 10: ${found} of 80 terms.\n`);
      expect(found).toBeGreaterThanOrEqual(60);
    }));
});
