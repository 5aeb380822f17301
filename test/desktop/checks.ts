import { expect } from '@playwright/test';
import type { Desktop } from './desktop';

/** The Checks tab. Checks are named by their titles. */
export class Checks {
  private readonly desktop: Desktop;

  constructor(desktop: Desktop) {
    this.desktop = desktop;
  }

  get page() {
    return this.desktop.page;
  }

  get list() {
    return this.page.getByRole('listbox', { name: 'Checks' });
  }

  get grid() {
    return this.page.getByRole('grid', { name: 'Findings' });
  }

  /** The findings in view. */
  get findings() {
    return this.grid.getByRole('gridcell');
  }

  get selected() {
    return this.page.getByRole('region', { name: 'Selected finding' });
  }

  /** Such as "1 error, 2 warnings". */
  get total() {
    return this.page.locator('.checks-total');
  }

  get allClear() {
    return this.page.getByRole('heading', { name: 'No faults found' });
  }

  get dialog() {
    return this.page.locator('.fix-dialog').getByRole('dialog');
  }

  /** The lines of the preview. */
  get changes() {
    return this.dialog.getByRole('region', { name: 'Changes' }).getByRole('listitem');
  }

  option(title: string) {
    return this.list.getByRole('option').filter({ has: this.page.getByText(title, { exact: true }) });
  }

  async open() {
    await this.page.getByRole('tab', { name: 'Checks' }).click();
    await expect(this.list).toBeVisible({ timeout: 60_000 });
  }

  async show(title: string) {
    await this.option(title).click();
    await expect(this.page.getByRole('region', { name: title })).toBeVisible();
  }

  /** Waits for the preview of the chosen fix. */
  async previewed() {
    await expect(this.desktop.button('Apply the fix')).toBeEnabled({ timeout: 30_000 });
  }

  async apply() {
    await this.previewed();
    await this.desktop.button('Apply the fix').click();
    await expect(this.dialog).toHaveCount(0, { timeout: 30_000 });
  }

  /** Fixes a check's first finding, or all of them, in the first way on offer. */
  async fix(title: string, button: 'Fix…' | 'Fix all…' = 'Fix…') {
    await this.show(title);
    await this.desktop.button(button).click();
    await this.apply();
  }
}
