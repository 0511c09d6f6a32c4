import { existsSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import react from '@vitejs/plugin-react'
import { defineConfig, type Plugin } from 'vite'

const root = import.meta.dirname

/** The pages that a television opens. Its browser is old and slow, so they are a small build of their own. */
const TV_PAGES = ['display', 'home']

const PREACT = new Map([
  ['react', 'preact/compat'],
  ['react/jsx-runtime', 'preact/compat/jsx-runtime'],
  ['react-dom/client', 'preact/compat/client'],
])

const pages = (forTv: boolean) =>
  readdirSync(root)
    .filter((page) => TV_PAGES.includes(page) === forTv)
    .map((page) => join(root, page, 'index.html'))
    .filter((file) => existsSync(file))

const smallForTv: Plugin = {
  name: 'small-for-tv',
  enforce: 'pre',
  applyToEnvironment: ({ name }) => name === 'tv',
  resolveId(source, importer) {
    if (source === 'zod') this.error(`${importer} would load zod on a television. Import its types only.`)
    const standIn = PREACT.get(source)
    return standIn ? this.resolve(standIn, importer) : null
  },
}

export default defineConfig({
  root,
  publicDir: false,
  plugins: [react(), smallForTv],
  build: {
    outDir: '../dist/client',
    // The content security policy allows no data: addresses.
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    chunkSizeWarningLimit: 1000,
  },
  environments: {
    tv: {
      consumer: 'client',
      build: { target: 'chrome79', emptyOutDir: true, rolldownOptions: { input: pages(true) } },
    },
    client: { build: { emptyOutDir: false, rolldownOptions: { input: pages(false) } } },
  },
  builder: {
    async buildApp(builder) {
      for (const name of ['tv', 'client']) {
        const environment = builder.environments[name]
        if (environment && pages(name === 'tv').length > 0) await builder.build(environment)
      }
    },
  },
})
