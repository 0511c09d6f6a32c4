import { existsSync, readdirSync } from 'node:fs'
import type { Feature } from './services.ts'

/** Every folder of the server that has a feature.ts. */
export async function findFeatures(): Promise<Feature[]> {
  const files = readdirSync(new URL('.', import.meta.url)).map(
    (name) => new URL(`./${name}/feature.js`, import.meta.url),
  )
  return Promise.all(files.filter(existsSync).map(async ({ href }) => (await import(href)).feature))
}
