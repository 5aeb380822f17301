import { expect, type Locator, type Page } from '@playwright/test';

/** Goes to a control with the Tab key, and presses it. */
export async function press(control: Locator, key = 'Enter', step = 'Tab') {
  await expect(control).toBeEnabled();
  const { keyboard } = control.page();
  for (let i = 0; i < 40 && !(await control.evaluate((element) => element.matches(':focus'))); i++)
    await keyboard.press(step);
  await expect(control).toBeFocused();
  await keyboard.press(key);
}

/** Runs the command palette's first offer for what is typed, once that has the text `first`. */
export async function command(page: Page, typed: string, first = typed) {
  const palette = page.getByRole('dialog', { name: 'Commands' });
  await page.keyboard.press('ControlOrMeta+k');
  await page.keyboard.type(typed);
  await expect(palette.getByRole('option').first()).toContainText(first);
  await page.keyboard.press('Enter');
  await expect(palette).toHaveCount(0);
}

/** Waits until no call has been under way for a few frames, since one answer often leads to another call. */
export const answered = (page: Page) =>
  page.evaluate(async () => {
    for (let quiet = 0; quiet < 4; await new Promise(requestAnimationFrame))
      quiet = document.querySelector('[data-calling], [data-stale]') ? 0 : quiet + 1;
  });

/** Runs in the window. `visit` looks at where a Tab has led, and says whether to go on. */
function startTour() {
  const dialog = document.querySelector('[role=dialog], [role=alertdialog]');
  const main = dialog ?? document.querySelector('main')!;
  const stops = new Set<Element>();
  const faults: string[] = [];
  const blame = (what: string, element: Element) =>
    faults.push(`${what}: ${element.outerHTML.slice(0, 160)}`);
  const isOutlined = (element: Element | null) =>
    element && getComputedStyle(element).outlineStyle !== 'none';

  function visit() {
    const stop = document.activeElement!;
    if (!main.contains(stop)) return false;
    // Tab goes round in a dialog.
    if (dialog && stop === [...stops][0]) return false;
    if (stops.has(stop)) return !blame('Tab is trapped', stop);
    stops.add(stop);
    const active = document.getElementById(stop.getAttribute('aria-activedescendant') ?? '');
    if (![stop, active, ...stop.querySelectorAll('[data-chosen], rect')].some(isOutlined))
      blame('No focus ring', stop);
    const { left, right, top, bottom } = stop.getBoundingClientRect();
    if (right <= Math.max(0, left) || bottom <= Math.max(0, top) || left >= innerWidth || top >= innerHeight)
      blame('Focused out of sight', stop);
    return true;
  }

  function isClickable(element: Element) {
    const props = Object.entries(element).find(([key]) => key.startsWith('__reactProps'))?.[1];
    const isControl = props?.onClick || element.matches('button, input, select, textarea, summary, a[href]');
    return isControl && element.checkVisibility() && !element.closest(':disabled, [aria-disabled=true]');
  }

  function isReached(element: Element) {
    // A click on a highlight chooses its phrase, as the list beside it does.
    if (element.matches('.phrase-reader')) return true;
    if (stops.has(element) || element.hasAttribute('aria-keyshortcuts')) return true;
    if (element.matches('[type=radio]'))
      return [...stops].some((stop) => stop.getAttribute('name') === element.getAttribute('name'));
    // Arrows move within these.
    const group =
      element.closest(
        '[role=grid], [role=tree], [role=listbox], [role=tablist], [role=radiogroup], [role=application], .count-chart',
      ) ?? element.closest('.recharts-wrapper');
    return [...stops].some(
      (stop) => group?.contains(stop) || stop.getAttribute('aria-controls') === group?.id,
    );
  }

  function finish() {
    for (const element of main.querySelectorAll('*'))
      if (faults.length < 5 && isClickable(element) && !isReached(element))
        blame('Only for the mouse', element);
    if (stops.size === 0) faults.push('Tab reaches nothing.');
    return faults;
  }

  if (!dialog) [...document.querySelectorAll<HTMLElement>('.sidebar button')].at(-1)!.focus();
  return { visit, finish };
}

/** Tabs through the open dialog or else the screen, and gives what is wrong: a trap, a focus that cannot be seen, or a control that is passed by. */
export async function keyboardFaults(page: Page) {
  const tour = await page.evaluateHandle(startTour);
  do await page.keyboard.press('Tab');
  while (await tour.evaluate(({ visit }) => visit()));
  return tour.evaluate(({ finish }) => finish());
}
