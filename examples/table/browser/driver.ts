// Works the table as a player does: by labels, roles and the mouse.
import { readFile } from 'node:fs/promises';
import { createRandom, resumeMatch } from 'age-of-sail/core';
import type { Browser, BrowserContext, BrowserContextOptions, Locator, Page } from 'playwright-core';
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

/** How the browser is, before the table is opened in it. */
export interface Visit {
  readonly pace?: string;
  /** Another screen than a laptop's, or another language. */
  readonly device?: BrowserContextOptions;
  /** Code that runs first in the page and in its worker, to take a facility away. */
  readonly fault?: string;
  readonly prepare?: (context: BrowserContext) => Promise<unknown>;
  /** The errors that the console may show. */
  readonly excused?: RegExp;
  /** Where to go, if not to the table that no server is behind. */
  readonly url?: string;
}

/** A file that holds a state, with the computer in those seats. */
export function fileOf(engine, state, ...computers: readonly string[]): string {
  const seating = Object.fromEntries(computers.map((seat) => [seat, 'computer']));
  return JSON.stringify({ ...JSON.parse(resumeMatch(engine, state).export()), seating });
}

/** One tab of a player's browser. */
export class Driver {
  readonly page: Page;
  /** The address of everything that the page and its worker have fetched. */
  readonly fetched: string[] = [];
  readonly #random = createRandom('clicks');

  constructor(page: Page) {
    this.page = page;
    page.context().on('request', (request) => this.fetched.push(request.url()));
  }

  /** Opens the table in a new browser. The test fails if the page throws, or writes an error to its console. */
  static async visit({
    pace = 'fast',
    device,
    fault,
    prepare,
    excused,
    url = inject('url'),
  }: Visit = {}): Promise<Driver> {
    const context = await browser.newContext({
      viewport: { width: 1366, height: 768 },
      reducedMotion: 'reduce',
      ...device,
    });
    context.setDefaultTimeout(90_000);
    await context.addInitScript(
      (preferences) => {
        if (location.protocol === 'http:' && localStorage.length === 0)
          localStorage.setItem('age-of-sail-preferences', JSON.stringify(preferences));
      },
      { pace, autoSkip: true },
    );
    if (fault) {
      await context.addInitScript(`if (location.protocol === 'http:') { ${fault} }`);
      await context.route('**/worker-*.js', async (route) => {
        const response = await route.fetch();
        await route.fulfill({ response, body: `${fault};\n${await response.text()}` });
      });
    }
    await prepare?.(context);
    const errors: string[] = [];
    context.on('weberror', (thrown) => errors.push(thrown.error().message));
    context.on('console', (line) => line.type() === 'error' && errors.push(line.text()));
    const driver = new Driver(await context.newPage());
    onTestFinished(async () => {
      await context.close();
      expect(errors.filter((error) => !excused?.test(error))).toEqual([]);
    });
    await driver.page.goto(url);
    return driver;
  }

  /** Opens another tab of the same browser. */
  async newTab(url = inject('url')): Promise<Driver> {
    const driver = new Driver(await this.page.context().newPage());
    await driver.page.goto(url);
    return driver;
  }

  /** The rows of the start screen's list. */
  get games(): Locator {
    return this.page.locator('.games li');
  }

  /** The text of the file that a Save button writes. */
  async saved(button = this.button('Save')): Promise<string> {
    const [download] = await Promise.all([this.page.waitForEvent('download'), button.press('Enter')]);
    return readFile(await download.path(), 'utf8');
  }

  /** Writes to the browser's database behind the table's back. */
  store(key: string | string[], value: unknown): Promise<void> {
    return this.page.evaluate(
      async (entry) => {
        const opening = indexedDB.open('keyval-store');
        await new Promise((resolve) => opening.addEventListener('success', resolve));
        const writing = opening.result.transaction('keyval', 'readwrite');
        writing.objectStore('keyval').put(entry.value, entry.key);
        await new Promise((resolve) => writing.addEventListener('complete', resolve));
      },
      { key, value },
    );
  }

  /** Waits for a message. */
  told(words: RegExp): Promise<void> {
    return this.page.getByRole('alert').filter({ hasText: words }).waitFor();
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
    if (!sides?.includes('by link')) await page.getByLabel('Seed').fill('a seed for the tests');
    await this.button('Start').click();
    await page.locator('.chart').waitFor();
  }

  /** Gives a file to the one file button that takes saved games, or to the last on the screen. */
  async upload(text: string, which: 'first' | 'last' = 'first'): Promise<void> {
    const file = { name: 'game.json', mimeType: 'application/json', buffer: Buffer.from(text) };
    await this.page.locator('input[type=file]')[which]().setInputFiles(file);
  }

  /** Opens a file, and waits until a person is wanted. */
  open(text: string): Promise<string> {
    return this.settle(() => this.upload(text));
  }

  /** Opens every fold of the log. */
  async unfold(): Promise<void> {
    const closed = this.page.locator('.fold > [aria-expanded=false], .log button:text-is("Show earlier lines")');
    while (await closed.count()) await this.settle(() => closed.first().press('Enter'));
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
    return (await this.page.locator('.turn, .question, .log').allInnerTexts()).join('\n');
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
      // A player would take longer over his next click than the last one's place stays covered.
      for (const shield of document.querySelectorAll('.shield')) shield.remove();
      return [...document.querySelectorAll(wanted)].flatMap((element) => {
        const { left, top, width, height } = element.getBoundingClientRect();
        const [x, y] = [left + width / 2, top + height / 2];
        return element.contains(document.elementFromPoint(x, y)) ? { x, y } : [];
      });
    }, selector);
  }

  /** Answers one question, on the board more often than not, and says where it clicked. */
  async answer(): Promise<'board' | 'list'> {
    const [targets, closers] = await Promise.all([
      this.reachable('.board [data-target]'),
      this.reachable('.closer, .order'),
    ]);
    if (targets.length === 0 || (closers.length > 0 && this.#random.pick([true, false, false]))) {
      const { x, y } = this.#random.pick(closers.length > 0 ? closers : await this.reachable('.offers [data-type]'));
      await this.#clickThrough(x, y);
      return 'list';
    }
    const { x, y } = this.#random.pick(targets);
    await this.#clickThrough(x, y);
    return 'board';
  }

  /** A click either answers, or opens a menu or a confirmation, in which the answer is then given. */
  async #clickThrough(x: number, y: number): Promise<void> {
    const { page } = this;
    const ticket = await page.locator('.board').getAttribute('data-ticket');
    await this.settle(async () => {
      await page.mouse.click(x, y);
      for (const further of ['.choices [role=menuitem]', '.confirmation button:last-child']) {
        const waiting = page.waitForFunction(
          ([old, wanted]) =>
            document.querySelector(`.board:not([data-ticket="${old}"])`)
              ? 'answered'
              : document.querySelector(wanted) && 'asked',
          [ticket, further.startsWith('.choices') ? '.choices, .confirmation button' : further],
        );
        if ((await (await waiting).jsonValue()) === 'answered') return;
        if (await page.locator(further).count()) await page.locator(further).first().press('Enter');
      }
    });
  }
}
