import { defineConfig } from '@playwright/test';
import { findChromium } from './build/chromium';

export default defineConfig({
  // Time limits only catch hangs. Speed is measured by `npm run bench`.
  timeout: 300_000,
  expect: { timeout: 60_000 },
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: { actionTimeout: 60_000, screenshot: 'only-on-failure' },
  projects: [
    {
      name: 'browser',
      testDir: 'tests/e2e',
      use: {
        viewport: { width: 1280, height: 720 },
        launchOptions: { executablePath: findChromium(), args: ['--disable-gpu', '--disable-quic'] },
      },
    },
    { name: 'electron', testDir: 'tests/electron' },
  ],
});
