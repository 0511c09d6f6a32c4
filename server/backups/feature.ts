import { once } from 'node:events'
import { access, constants, stat } from 'node:fs/promises'
import { isAbsolute, resolve } from 'node:path'
import { backupsTopic, downloadBackup, listBackups, makeBackup, setSecondFolder } from '../../shared/api/backups.ts'
import { type Route, route } from '../http/route.ts'
import { notFound, Refused } from '../refused.ts'
import type { Services } from '../services.ts'

/** The folder is never made here: a missing one may be a drive that is unplugged. */
async function checkSecondFolder(second: string, first: string): Promise<void> {
  const refused = (reason: string) => new Refused(422, 'BAD_FOLDER', `${second} ${reason}.`)
  if (!isAbsolute(second)) throw refused('is not a full path, such as E:\\Backups or /mnt/backups')
  if (resolve(second) === resolve(first)) throw refused('already holds the backups. Choose a folder on another drive')
  if (!(await stat(second).catch(() => undefined))?.isDirectory()) throw refused('is not a folder on the server')
  await access(second, constants.W_OK).catch(() => Promise.reject(refused('cannot be written to by the server')))
}

export function feature({ backups, topics }: Services): Route[] {
  const publish = topics.serve(backupsTopic, backups.state)
  backups.onChange(() => publish())
  return [
    route(listBackups, backups.state),
    route(makeBackup, () => backups.make().then(backups.state)),
    route(setSecondFolder, async ({ folder }) => {
      if (folder) await checkSecondFolder(folder, (await backups.state()).folder)
      return backups.setSecondFolder(folder).then(backups.state)
    }),
    route(downloadBackup, async ({ name }, { response }) => {
      const state = await backups.state()
      if (!state.backups.some((backup) => backup.name === name)) throw notFound('such backup')
      response.download(name, name, { root: state.folder, cacheControl: false })
      await once(response, 'close')
    }),
  ]
}
