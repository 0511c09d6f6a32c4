import { createHash } from 'node:crypto'
import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import express, { type RequestHandler, type Router } from 'express'
import { packageRoot, version } from '../root.ts'

const CLIENT = join(packageRoot, 'dist', 'client')

/** Assets are named by their content, so their names tell one build from another. */
export const buildId = (): string =>
  createHash('sha256')
    .update(version)
    .update(readdirSync(join(CLIENT, 'assets')).sort().join())
    .digest('hex')
    .slice(0, 12)

const page =
  (name: string): RequestHandler =>
  (_request, response) =>
    response.set('Cache-Control', 'no-cache').sendFile(`${name}/index.html`, { root: CLIENT, lastModified: false })

export function pages(): Router {
  const router = express.Router()
  router.use('/assets', express.static(join(CLIENT, 'assets'), { immutable: true, maxAge: '1y', fallthrough: false }))
  router.get('/', page('home'))
  router.get(/^\/lanes\/\d+(-\d+)?\/?$/, page('display'))
  router.get(/^\/lanes\/\d+(-\d+)?\/score\/?$/, page('console'))
  for (const entry of readdirSync(CLIENT, { withFileTypes: true })) {
    if (entry.isDirectory() && entry.name !== 'assets') router.get(`/${entry.name}{/*rest}`, page(entry.name))
  }
  return router
}
