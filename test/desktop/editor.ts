import { expect, type Locator } from '@playwright/test';
import type { Desktop } from './desktop';

/** The Concepts tab. Rows are named by their labels, and only those in view can be found. */
export class Editor {
  private readonly desktop: Desktop;

  constructor(desktop: Desktop) {
    this.desktop = desktop;
  }

  get page() {
    return this.desktop.page;
  }

  /** The pane on the left, with the search box and the list. */
  get browser() {
    return this.page.getByRole('region', { name: 'Browse' });
  }

  get list() {
    return this.browser.getByRole('tree').or(this.browser.getByRole('listbox'));
  }

  get rows() {
    return this.list.locator('.concept-row');
  }

  get selected() {
    return this.list.locator('[aria-selected=true] .name');
  }

  get searchBox() {
    return this.page.getByRole('searchbox', { name: 'Search the vocabulary' });
  }

  get details() {
    return this.page.getByRole('region', { name: 'Details' });
  }

  get heading() {
    return this.details.getByRole('heading', { level: 2 }).first();
  }

  get dialog() {
    return this.page.locator('.modal').getByRole('dialog');
  }

  row(label: string) {
    return this.rows.filter({ has: this.page.locator('.name').getByText(label, { exact: true }) });
  }

  field(title: string) {
    return this.details.getByRole('group', { name: title, exact: true });
  }

  async create(name: string) {
    await this.desktop.menu('vocabularies');
    await this.desktop.button('New vocabulary…').click();
    await this.dialog.getByLabel('Name', { exact: true }).fill(name);
    await this.desktop.button('Create').click();
    await expect(this.page.getByRole('heading', { name: 'No concepts yet' })).toBeVisible();
  }

  async import(path: string) {
    await this.desktop.answerDialogs(path);
    await this.desktop.menu('import-vocabulary');
    await this.dialog.getByRole('button', { name: 'Import', exact: true }).click();
    const report = this.dialog.getByRole('button', { name: 'OK' });
    await expect(report.or(this.page.getByRole('status').getByText(/^Imported/))).toBeVisible({
      timeout: 100_000,
    });
    if (await report.isVisible()) await report.click();
    await expect(this.rows.first()).toBeVisible({ timeout: 100_000 });
  }

  async openTab(name: 'Concepts' | 'Grow' | 'Checks' | 'Publish' | 'History') {
    await this.page.getByRole('tab', { name }).click();
  }

  /** The rows, each indented by two spaces a level. */
  outline() {
    return this.rows.evaluateAll((rows) =>
      rows.map(
        (row) => '  '.repeat(Number(row.ariaLevel ?? 1) - 1) + row.querySelector('.name')?.textContent,
      ),
    );
  }

  async expectOutline(...lines: string[]) {
    await expect.poll(() => this.outline()).toEqual(lines);
  }

  /** A field's texts, each with its language after an @, or the names that it links to. */
  async expectField(title: string, ...values: string[]) {
    const read = () =>
      this.field(title)
        .locator('.text-row:not([data-draft]), .resource-link bdi')
        .evaluateAll((items) =>
          items.map((item) => {
            const tag = item.querySelector('.language-tag')?.textContent;
            return (item.querySelector('textarea')?.value ?? item.textContent) + (tag ? `@${tag}` : '');
          }),
        );
    await expect.poll(read).toEqual(values);
  }

  /** Clicks the first row, and adds the others to the selection. */
  async select(label: string, ...others: string[]) {
    await this.row(label).first().click();
    await expect(this.heading).toHaveText(label);
    for (const other of others)
      await this.row(other)
        .first()
        .click({ modifiers: ['ControlOrMeta'] });
    await expect(this.selected).toHaveCount(1 + others.length);
  }

  /** Goes to a concept by searching, wherever it is. */
  async find(label: string) {
    await this.searchBox.fill(label);
    await this.searchBox.press('Enter');
    await expect(this.searchBox).toHaveValue('');
    await expect(this.heading).toHaveText(label);
  }

  /** Presses keys without waiting for their effects, as a quick typist does. */
  async press(...keys: string[]) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Types each line and Enter into whatever has the focus. */
  async enter(...lines: string[]) {
    for (const line of lines) await this.page.keyboard.type(`${line}\n`);
  }

  async choose(item: string) {
    await this.page.getByRole('menuitem', { name: item, exact: true }).click();
    await expect(this.page.getByRole('menu')).toHaveCount(0);
  }

  /** Picks from the context menu of the selection. */
  async command(item: string) {
    await this.selected.first().click({ button: 'right' });
    await this.choose(item);
  }

  /** Types a value, or the name of a concept to link to, into a field of the form. */
  async add(title: string, text: string) {
    await this.details.getByRole('button', { name: 'Add', exact: true }).click();
    await this.choose(title);
    await expect(
      this.field(title).getByLabel(`New ${title.toLowerCase()}`, { exact: true }).last(),
    ).toBeFocused();
    await this.enter(text);
  }

  /** Names a concept in a dialog's picker. */
  async pick(label: string) {
    await this.dialog.locator('input[role=combobox]').fill(label);
    await this.press('Enter');
    await expect(this.dialog.getByRole('list', { name: 'Picked' })).toContainText(label);
  }

  async confirm(verb: string) {
    await this.dialog.getByRole('button', { name: verb, exact: true }).click();
    await expect(this.dialog).toHaveCount(0);
  }

  /** Moves a concept by way of the search and the dialog, so neither need be in view. */
  async move(label: string, parent: string) {
    await this.find(label);
    await this.command('Move to…');
    await this.pick(parent);
    await this.confirm('Move');
    await expect(this.field('Broader')).toContainText(parent);
  }

  /** Starts to drag a row, and holds it over something. */
  async hold(label: string, over: Locator) {
    await this.row(label).first().hover();
    await this.page.mouse.down();
    const { x, y } = (await this.row(label).first().boundingBox())!;
    await this.page.mouse.move(x + 60, y + 10);
    const box = (await over.boundingBox())!;
    await this.page.mouse.move(box.x + box.width / 2, box.y + box.height / 2, { steps: 2 });
  }

  /** A null parent is the top level. With `adds`, the concept keeps the parents that it has. */
  async drag(label: string, parent: string | null, adds = false) {
    await this.hold(
      label,
      parent ? this.row(parent).first() : this.page.getByText('Drop here for the top level'),
    );
    if (adds) await this.page.keyboard.down('Control');
    await this.page.mouse.up();
    if (adds) await this.page.keyboard.up('Control');
  }
}
