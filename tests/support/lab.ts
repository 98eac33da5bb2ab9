// Playwright's `test`, with the real built host behind every page.
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { AxeBuilder } from '@axe-core/playwright';
import { test as base, expect, type BrowserContext, type Page } from '@playwright/test';
import { FIXTURE_COURSES } from './paths';
import { serve } from './server';

export { expect };
export { BUILT_IN_COURSES, FIXTURE_COURSES } from './paths';

type Lab = Awaited<ReturnType<typeof startLab>>;

async function startLab(courses: string) {
  const dataFolder = await mkdtemp(join(tmpdir(), 'segment-lab-'));
  let server = await serve({ data: dataFolder, courses });
  const { url, secret } = server;
  return {
    url,
    /** What the running process printed. */
    address: () => server.address,
    /** Leaves a browser as if it had once opened that address. */
    admit: (context: BrowserContext) =>
      context.addInitScript(`if (location.origin + '/' === '${url}') localStorage.secret ??= '${secret}'`),
    dataFolder,
    /** Calls the API past the page. Throws the reply's error. */
    call: (method: string, input: object = {}) => server.call(method, input),
    /** A new process at the same address, on the same data. `whileDown` may change the files. */
    async restart({ signal, whileDown }: { signal?: NodeJS.Signals; whileDown?: () => Promise<unknown> } = {}) {
      await server.stop(signal);
      await whileDown?.();
      server = await serve({ data: dataFolder, courses, port: Number(new URL(url).port) });
    },
    async close() {
      await server.stop();
      await rm(dataFolder, { recursive: true, force: true });
    },
  };
}

interface Fixtures {
  /** Choose with `test.use({ courses: BUILT_IN_COURSES })`. */
  courses: string;
  /** Whether the browser already has the secret of `lab`. */
  admitted: boolean;
  /** The host that `page.goto('/#/route')` reaches. */
  lab: Lab;
  /** Starts one more host with its own data, as on another computer. */
  anotherLab: (courses?: string) => Promise<Lab>;
}

export const test = base.extend<Fixtures>({
  courses: [FIXTURE_COURSES, { option: true }],

  admitted: [true, { option: true }],

  anotherLab: async ({ courses, context }, use) => {
    const labs: Lab[] = [];
    await use(async (folder = courses) => {
      const lab = await startLab(folder);
      labs.push(lab);
      await lab.admit(context);
      return lab;
    });
    await Promise.all(labs.map((lab) => lab.close()));
  },

  lab: async ({ courses }, use) => {
    const lab = await startLab(courses);
    await use(lab);
    await lab.close();
  },

  baseURL: async ({ lab }, use) => use(lab.url),

  context: async ({ context, lab, admitted }, use) => {
    if (admitted) await lab.admit(context);
    const problems: string[] = [];
    context.on('weberror', (thrown) => problems.push(`Page error: ${thrown.error().stack}`));
    await context.exposeFunction('reportViolation', (text: string) => problems.push(`CSP violation: ${text}`));
    await context.addInitScript(`addEventListener('securitypolicyviolation', (event) =>
      reportViolation(event.violatedDirective + ' ' + event.blockedURI + ' in ' + event.sourceFile))`);
    // The CSP keeps a page to its own origin, except when it navigates.
    await context.route(
      ({ protocol, hostname }) => protocol.startsWith('http') && hostname !== '127.0.0.1',
      (route) => {
        problems.push(`Request to ${route.request().url()}`);
        return route.abort();
      },
    );
    await use(context);
    expect(problems).toEqual([]);
  },
});

/** Fails on any violation of WCAG 2.2 A or AA that axe can find in the page as it stands. */
export async function expectAccessible(page: Page) {
  const tags = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
  const { violations } = await new AxeBuilder({ page }).withTags(tags).analyze();
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.target} ${node.failureSummary}`),
  );
  expect(found).toEqual([]);
}
