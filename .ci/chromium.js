import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'

/** The browser named by CHROMIUM or found on the PATH. With none, Playwright uses its own. */
export function findChromium() {
  const folders = (process.env.PATH ?? '').split(delimiter)
  const onPath = ['chromium', 'google-chrome'].flatMap((name) => folders.map((folder) => join(folder, name)))
  return process.env.CHROMIUM ?? onPath.find((path) => existsSync(path))
}
