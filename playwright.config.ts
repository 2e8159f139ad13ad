import { defineConfig } from '@playwright/test';
import { findChromium } from './scripts/setup/browser.js';

export default defineConfig({
  testDir: 'e2e',
  globalSetup: './e2e/support/start-site.ts',
  timeout: 180_000,
  expect: { timeout: 20_000 },
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  retries: 1,
  reporter: 'list',
  use: {
    baseURL: process.env.SITE_URL,
    viewport: { width: 1440, height: 900 },
    launchOptions: { executablePath: findChromium() },
    screenshot: 'only-on-failure',
  },
});
