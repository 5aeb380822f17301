import { readFileSync } from 'node:fs';
import { expect, type Locator } from '@playwright/test';
import type { Desktop } from './desktop';

/** The Publish tab. Each way of saving takes a name in the test's folder, and gives what was written. */
export class Publishing {
  private readonly desktop: Desktop;

  constructor(desktop: Desktop) {
    this.desktop = desktop;
  }

  get skosmos() {
    return this.section('Publish for Skosmos');
  }

  get asItIs() {
    return this.section('Export as it is');
  }

  get displays() {
    return this.section('Printed displays');
  }

  get preview() {
    return this.section('Preview');
  }

  async open() {
    await this.desktop.page.getByRole('tab', { name: 'Publish' }).click();
    await expect(this.skosmos).toBeVisible();
  }

  async publish(name = 'published.ttl') {
    return (await this.save(this.skosmos, 'Publish…', name)).toString();
  }

  /** The format is named by its id. */
  async export(format: string, name: string) {
    await this.asItIs.getByLabel('Format').selectOption(format);
    return (await this.save(this.asItIs, 'Export…', name)).toString();
  }

  chooseDisplay(display: 'Alphabetical' | 'Hierarchical' | 'Permuted') {
    return this.displays.getByRole('radio', { name: display }).check();
  }

  async savePage(name: string) {
    return (await this.save(this.displays, 'Save as web page…', name)).toString();
  }

  savePdf(name: string) {
    return this.save(this.displays, 'Save as PDF…', name);
  }

  private section(name: string) {
    return this.desktop.page.getByRole('region', { name, exact: true });
  }

  private async save(section: Locator, button: string, name: string) {
    const path = this.desktop.path(name);
    await this.desktop.answerDialogs(path);
    await section.getByRole('button', { name: button }).press('Enter');
    await expect(this.desktop.page.getByText(`Saved ${name}.`)).toBeVisible({ timeout: 100_000 });
    return readFileSync(path);
  }
}
