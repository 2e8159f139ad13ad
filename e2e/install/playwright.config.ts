import { defineConfig } from '@playwright/test';
import base from '../../playwright.config';

export default defineConfig({
  ...base,
  testDir: '.',
  testMatch: '*.check.ts',
  globalSetup: undefined,
  outputDir: '../../test-results/install',
  // An install from git builds the site.
  timeout: 15 * 60_000,
  workers: 1,
  use: { ...base.use, actionTimeout: 60_000 },
});
