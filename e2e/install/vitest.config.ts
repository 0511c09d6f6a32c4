import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: { dir: import.meta.dirname, testTimeout: 1_200_000, hookTimeout: 120_000, expect: { requireAssertions: true } },
})
