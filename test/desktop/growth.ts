import { expect } from '@playwright/test';
import type { Desktop } from './desktop';

type Section = 'Triage' | 'Gaps' | 'Relations' | 'Mappings' | 'Warrant' | 'Decisions';

/** The Grow tab. Only the rows in view can be found. */
export class Growth {
  private readonly desktop: Desktop;

  constructor(desktop: Desktop) {
    this.desktop = desktop;
  }

  get page() {
    return this.desktop.page;
  }

  get worklist() {
    return this.page.locator('.worklist');
  }

  get list() {
    return this.worklist.getByRole('grid');
  }

  /** Such as "12 of 30 terms to decide". */
  get summary() {
    return this.worklist.locator('.status-bar').getByRole('status');
  }

  /** The term that the next key decides. */
  get current() {
    return this.list.locator('[aria-selected=true] bdi').first();
  }

  get refusals() {
    return this.worklist.getByRole('alert');
  }

  /** A term's row, or the row of a proposal between two names. */
  row(...names: string[]) {
    return names.reduce(
      (rows, name) => rows.filter({ has: this.page.locator('bdi').getByText(name, { exact: true }) }),
      this.list.getByRole('row'),
    );
  }

  /** Goes from the Keywords screen to triage. A project with no vocabulary needs a name for a new one. */
  async start(newVocabulary?: string) {
    await this.desktop.button('Grow a thesaurus').click();
    if (newVocabulary) {
      await this.page.getByRole('dialog').getByLabel('Name', { exact: true }).fill(newVocabulary);
      await this.desktop.button('Create').click();
    }
    await expect(this.list).toBeFocused({ timeout: 60_000 });
  }

  async open(section: Section) {
    await this.page.getByRole('tab', { name: 'Grow' }).click();
    await this.page
      .getByRole('navigation', { name: 'Ways to grow the vocabulary' })
      .getByRole('button', { name: section })
      .click();
  }

  /**
   * Types without a pause, and then waits until it is all saved. `n` is a new concept, `r` rejects, `l` is later,
   * `uBogs\n` is a new concept under Bogs, and `sBogs\n` a synonym. For proposals, `a` accepts and `d` dismisses.
   */
  async type(keys: string) {
    await this.page.keyboard.type(keys);
    await this.saved();
  }

  async press(key: string) {
    await this.page.keyboard.press(key);
    await this.saved();
  }

  async saved() {
    await expect(this.page.locator('.worklist[data-writing]')).toHaveCount(0, { timeout: 30_000 });
  }

  /** The rows in view. `decision` is empty for one that is still open. */
  rows() {
    return this.list.locator('.grid-row').evaluateAll((rows) =>
      rows.map((row) => ({
        term: row.querySelector('bdi')?.textContent ?? '',
        decision: row.querySelector('.standing')?.textContent ?? '',
      })),
    );
  }
}
