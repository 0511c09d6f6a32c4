import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: {
    include: ['{shared,server,client,e2e}/**/*.test.ts'],
    exclude: ['**/node_modules/**', 'e2e/install/**'],
    // Most tests wait on a server of their own.
    maxWorkers: '100%',
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { requireAssertions: true, poll: { timeout: 20_000 } },
  },
})
