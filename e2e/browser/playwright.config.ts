import { defineConfig } from '@playwright/test'
import { findChromium } from '../../.ci/chromium.js'

export default defineConfig({
  testMatch: '*.spec.ts',
  outputDir: '../../test-results',
  reporter: 'list',
  workers: 2,
  timeout: 180_000,
  expect: { timeout: 20_000 },
  use: {
    actionTimeout: 30_000,
    launchOptions: {
      executablePath: findChromium(),
      // Screens reach a server by plain http on the network, which unlike localhost is no secure context.
      args: ['--host-resolver-rules=MAP *.test 127.0.0.1, MAP * ~NOTFOUND', '--no-proxy-server'],
    },
  },
})
