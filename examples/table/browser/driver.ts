// Works the table as a player does: by labels, roles and the mouse.
import { createRandom } from 'age-of-sail/core';
import type { Browser, Page } from 'playwright-core';
import { afterAll, beforeAll, expect, inject, onTestFinished } from 'vitest';
import { launch } from './chromium.js';

let browser: Browser;

/** Keeps one browser open for the tests of a file. */
export function withBrowser(): void {
  beforeAll(async () => {
    browser = await launch();
  });
  afterAll(() => browser.close());
}

/** What is chosen on the start screen. */
export interface Start {
  readonly title: string;
  readonly scenario?: string;
  readonly sides?: string;
  readonly turnLimit?: number;
  /** The labels of boxes to tick. */
  readonly ticks?: readonly string[];
}

/** One player's browser, with nothing stored in it. */
export class Driver {
  readonly page: Page;
  /** The address of everything that the page and its worker have fetched. */
  readonly fetched: string[] = [];
  readonly #random = createRandom('clicks');

  constructor(page: Page) {
    this.page = page;
    page.context().on('request', (request) => this.fetched.push(request.url()));
  }

  /** Opens the table at a pace. The test fails if the page throws, or writes an error to its console. */
  static async visit(pace = 'fast'): Promise<Driver> {
    const context = await browser.newContext({ viewport: { width: 1366, height: 768 }, reducedMotion: 'reduce' });
    context.setDefaultTimeout(90_000);
    await context.addInitScript(
      (preferences) => {
        localStorage.setItem('age-of-sail-preferences', JSON.stringify(preferences));
      },
      { pace, autoSkip: true },
    );
    const driver = new Driver(await context.newPage());
    const errors: string[] = [];
    driver.page.on('pageerror', ({ message }) => errors.push(message));
    driver.page.on('console', (line) => line.type() === 'error' && errors.push(line.text()));
    onTestFinished(async () => {
      await context.close();
      expect(errors).toEqual([]);
    });
    await driver.page.goto(inject('url'));
    return driver;
  }

  button(name: string) {
    return this.page.getByRole('button', { name, exact: true });
  }

  /** Fills in the start screen and starts the game. */
  async start({ title, scenario, sides, turnLimit, ticks = [] }: Start): Promise<void> {
    const { page } = this;
    await page.getByRole('button', { name: title }).click();
    if (scenario) await page.getByLabel('Scenario').selectOption({ label: scenario });
    if (sides) await page.getByLabel('Sides', { exact: true }).selectOption({ label: sides });
    if (turnLimit) await page.getByLabel('Turn limit').fill(String(turnLimit));
    for (const tick of ticks) await page.getByLabel(tick).check();
    await page.getByLabel('Seed').fill('a seed for the tests');
    await this.button('Start').click();
    await page.locator('.chart').waitFor();
  }

  /** Gives a file to the one file button that takes saved games, or to the last on the screen. */
  async upload(text: string, which: 'first' | 'last' = 'first'): Promise<void> {
    const file = { name: 'game.json', mimeType: 'application/json', buffer: Buffer.from(text) };
    await this.page.locator('input[type=file]')[which]().setInputFiles(file);
  }

  /** Does something, and waits until the host has answered it and wants a person again. */
  async settle(act: () => Promise<unknown> = async () => {}, isChange = true): Promise<string> {
    const before = isChange
      ? await this.page.evaluate(() => document.querySelector('.board')?.getAttribute('data-ticket'))
      : '';
    await act();
    const status = await this.page.waitForFunction((ticket) => {
      const status = document.querySelector('.question')?.getAttribute('data-status');
      const isNew = document.querySelector('.board')?.getAttribute('data-ticket') !== ticket;
      return isNew && status !== 'busy' && document.querySelector('.chart') !== null && status;
    }, before);
    return String(await status.jsonValue());
  }

  /** Waits until the host wants a person, and says why. */
  status(): Promise<string> {
    return this.settle(undefined, false);
  }

  /** The turn, the question, the answers and the log, as text. */
  async reading(): Promise<string> {
    await this.status();
    return (await this.page.locator('.turn, aside').allInnerTexts()).join('\n');
  }

  /** How the chart is panned and zoomed. */
  async camera(): Promise<number[]> {
    const transform = await this.page.locator('.chart > svg > g').getAttribute('transform');
    return transform?.match(/-?[\d.]+/g)?.map(Number) ?? [];
  }

  async turn(): Promise<number> {
    return Number(await this.page.locator('.turn').getAttribute('data-turn'));
  }

  /** The middles of the things under a selector that the mouse can reach. */
  reachable(selector: string): Promise<{ x: number; y: number }[]> {
    return this.page.evaluate((wanted) => {
      return [...document.querySelectorAll(wanted)].flatMap((element) => {
        const { left, top, width, height } = element.getBoundingClientRect();
        const [x, y] = [left + width / 2, top + height / 2];
        return element.contains(document.elementFromPoint(x, y)) ? { x, y } : [];
      });
    }, selector);
  }

  /** Answers one question, on the board more often than not, and says where it clicked. */
  async answer(): Promise<'board' | 'list'> {
    const { page } = this;
    const [targets, closers] = await Promise.all([this.reachable('.board [data-target]'), this.reachable('.closer')]);
    if (targets.length === 0 || (closers.length > 0 && this.#random.pick([true, false, false]))) {
      const { x, y } = this.#random.pick(closers.length > 0 ? closers : await this.reachable('.offers button'));
      await this.settle(() => page.mouse.click(x, y));
      return 'list';
    }
    const { x, y } = this.#random.pick(targets);
    const ticket = await page.locator('.board').getAttribute('data-ticket');
    await this.settle(async () => {
      await page.mouse.click(x, y);
      // The click either answers or opens a menu.
      await page.waitForFunction(
        (old) => document.querySelector(`.choices, .board:not([data-ticket="${old}"])`),
        ticket,
      );
      if (await page.locator(`.board[data-ticket="${ticket}"]`).count())
        await page.getByRole('menuitem').first().click();
    });
    return 'board';
  }
}
