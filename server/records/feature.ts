import { DONE } from '../../shared/api/endpoint.ts'
import * as api from '../../shared/api/records.ts'
import { plural } from '../../shared/counts.ts'
import type { Preview, Progress } from '../../shared/sheet/import-schemas.ts'
import { isSettled, remarkText } from '../../shared/sheet/report.ts'
import { type Route, route } from '../http/route.ts'
import { checkKeeper } from '../leagues/rights.ts'
import { asRefusal, Refused } from '../refused.ts'
import type { Services } from '../services.ts'
import { leagueHead } from '../store/leagues/heads.ts'
import { pastImports } from '../store/records/imports.ts'
import { downloads } from './downloads.ts'
import { importer } from './importer.ts'
import { holdUploads } from './uploads.ts'

function checkImportable({ report, openNames }: Preview): void {
  if (isSettled(report) && openNames === 0) return
  const [problem] = report.problems.listed
  const reason = problem ? remarkText(problem) : (report.questions[0]?.text ?? `${plural(openNames, 'name')} in doubt.`)
  throw new Refused(422, 'BAD_SHEET', `Nothing was imported, and a preview says all that is wrong or open. ${reason}`)
}

function importRoutes(services: Services): Route[] {
  const { database, jobs, lanes, topics, log } = services
  const state = { progress: null as Progress | null, changes: 0 }
  const publish = topics.serve(api.importingTopic, () => ({ ...state }))
  const uploads = holdUploads()
  const imports = importer({
    database,
    jobs,
    seated: () => lanes.all().flatMap(({ party }) => party?.current.lines.map(({ seat }) => seat.id) ?? []),
    onProgress(progress) {
      state.progress = progress
      publish()
    },
  })
  function changed() {
    state.changes++
    publish()
    services.leagues.changed()
  }
  services.onStop(imports.stop)
  imports.settle().then(changed, (error) => asRefusal(error, log))

  return [
    route(api.uploadScores, async ({ name }, { request }) => ({ upload: await uploads.add(name, request) })),
    route(api.previewImport, ({ upload, ...choices }) => imports.preview(uploads.get(upload), choices)),
    route(api.importScores, async ({ upload, ...choices }, { caller }) => {
      const { preview, imported } = await imports.bringIn(uploads.get(upload), choices, caller.label)
      checkImportable(preview)
      uploads.drop(upload)
      if (imported) changed()
      return { imported, gamesOnFile: preview.gamesOnFile }
    }),
    route(api.listImports, ({ before }) => database.read((db) => pastImports(db, before))),
    route(api.takeBackImport, async ({ id }) => {
      await imports.takeBack(id)
      changed()
      return DONE
    }),
  ]
}

function exportRoutes({ database, jobs }: Services): Route[] {
  const send = downloads(jobs)
  return [
    route(api.exportGames, (input, { response }) =>
      send(response, `games.${input.format}`, { what: 'games', ...input }),
    ),
    route(api.exportAverages, (input, { response }) =>
      send(response, `averages.${input.format}`, { what: 'averages', ...input }),
    ),
    route(api.exportLog, (_, { response }) => send(response, 'log.jsonl', { what: 'log' })),
    route(api.exportLeague, async (input, { caller, response }) => {
      const head = await database.read((db) => leagueHead(db, input.league))
      checkKeeper(caller, head)
      const name = `${head.name} ${input.file}${input.week ? ` week ${input.week}` : ''}`
      await send(response, `${name}.${input.file === 'rules' ? 'json' : input.format}`, { what: 'league', ...input })
    }),
  ]
}

export const feature = (services: Services): Route[] => [...importRoutes(services), ...exportRoutes(services)]
