import { parse } from 'node:path'
import { MAX_NAME_LENGTH } from '../../shared/lane/limits.ts'
import { unpackFrames } from '../../shared/lane/summary.ts'
import type { Season } from '../../shared/league/schemas.ts'
import { standings } from '../../shared/league/standings.ts'
import { groupBy } from '../../shared/lists.ts'
import { makeGame } from '../../shared/notation/make.ts'
import { withBowlerIds } from '../../shared/sheet/bowler-ids.ts'
import type { ImportChoices, Preview } from '../../shared/sheet/import-schemas.ts'
import { matchNames, type Person } from '../../shared/sheet/matching.ts'
import { tidyName, untagged } from '../../shared/sheet/names.ts'
import { isSettled, quoted, remark } from '../../shared/sheet/report.ts'
import { hasTeams, type Sheet, type SheetGame } from '../../shared/sheet/row.ts'
import type { Report } from '../../shared/sheet/schemas.ts'
import type { Db } from '../store/connection.ts'
import { job } from '../store/job.ts'
import { importWithSum, knownNames } from '../store/records/imports.ts'
import { type Gauge, setGauge } from './gauge.ts'
import { newGames } from './new-games.ts'
import { type Parcel, parcelOf } from './parcel.ts'

export interface ScoreFile {
  name: string
  bytes: Blob
}

/** What an import writes. A bowler who is still to be added has a negative id, counted down from -1. */
export interface Plan {
  sum: string
  names: Parcel
  /** Games for history, or the season's scores. */
  games: Parcel
  season: Season | null
}

interface Request {
  file: ScoreFile
  choices: ImportChoices
  gauge: Gauge
  withPlan: boolean
}

const SAMPLE_ROWS = 6
const NAMES_ASKED = 500
/** A league keeps its name from season to season. */
const YEARS_AT_END = /(?<=\p{L})[\s_-]+(19|20)\d\d([-–_]\d{2,4})?$/u

const gameText = ({ kind, total, balls }: SheetGame) =>
  [kind !== 'bowled' && kind, balls && `${makeGame(unpackFrames(balls))} =`, total]
    .filter((part) => part !== false && part !== null)
    .join(' ')

const firstLook = ({ rows, report }: Sheet): Preview => ({
  report,
  sample: rows
    .slice(0, SAMPLE_ROWS)
    .map(({ row, week, date, team, bowler, games }) => ({ row, week, date, team, bowler, games: games.map(gameText) })),
  hasTeams: hasTeams(rows),
  names: [],
  openNames: 0,
  games: 0,
  gamesOnFile: 0,
  bowlers: 0,
  newBowlers: 0,
  league: null,
  repeats: null,
  ready: false,
})

/** Two spellings may be one bowler, but not if both have a score in one game. */
function checkMatched(season: Season, idOf: (member: number) => number, report: Report): void {
  const nameOf = (id: number | null) => quoted(season.bowlers.find((member) => member.id === id)?.name ?? '')
  const scores = season.scores.filter(({ bowler, kind }) => bowler && kind !== 'pacer')
  const games = groupBy(scores, ({ bowler, week, game }) => `${idOf(bowler ?? 0)} ${week} ${game}`)
  const [first, second] = [...games.values()].find(({ length }) => length > 1) ?? []
  if (!first || !second) return
  const both = `${nameOf(first.bowler)} and ${nameOf(second.bowler)}`
  remark(
    report.problems,
    null,
    null,
    `${both} cannot be one bowler: both bowl game ${first.game} of week ${first.week}.`,
  )
}

/** A season under the ids of the bowlers that its people were matched with. */
function matchedSeason(season: Season, people: Person[], idOf: (person: string) => number, report: Report): Season {
  const keys = new Map(season.bowlers.map(({ id }, index) => [id, people[index]?.key ?? '']))
  const idOfMember = (id: number) => idOf(keys.get(id) ?? '')
  checkMatched(season, idOfMember, report)
  const teams = season.teams.map((team) => ({ ...team, name: untagged(team.name) }))
  return { ...withBowlerIds(season, idOfMember), teams }
}

function leaguePreview(season: Season, name: string): Preview['league'] {
  const teams = standings(season).teams.map(({ id, place, team, won, lost, unearned }) => ({
    id,
    place,
    team,
    won,
    lost,
    unearned,
  }))
  return { name: tidyName(name).slice(0, MAX_NAME_LENGTH).trim() || 'League', weeks: season.weeks.length, teams }
}

async function plan(db: Db, { file, choices, gauge, withPlan }: Request): Promise<{ preview: Preview; plan?: Plan }> {
  // The main thread loads this module to name the job, and has no use for the readers.
  const { readScoreFile } = await import('../sheets/read-file.ts')
  const { contentsOf } = await import('./contents.ts')
  const tell = { reading: setGauge(gauge, 'reading'), checking: setGauge(gauge, 'checking') }
  const sheet = await readScoreFile(new Uint8Array(await file.bytes.arrayBuffer()), choices.answers, tell)
  const { report } = sheet
  const preview = firstLook(sheet)
  const leagueName = choices.leagueName ?? (sheet.rows[0]?.league || parse(file.name).name.replace(YEARS_AT_END, ''))
  setGauge(gauge, 'matching')(0, null)
  const contents = isSettled(report) ? contentsOf(sheet, choices) : null
  sheet.rows = []
  if (!contents || !isSettled(report)) return { preview }

  const { count } = contents
  preview.bowlers = contents.people.length
  preview.repeats = await importWithSum(db, contents.sum)
  if (preview.repeats) return { preview: { ...preview, gamesOnFile: count } }

  const { bowlers, asked } = matchNames(contents.people, await knownNames(db), choices)
  const added = contents.people.filter(({ key }) => !bowlers.get(key))
  for (const [index, { key }] of added.entries()) bowlers.set(key, -1 - index)
  const idOf = (person: string) => bowlers.get(person) ?? 0
  const open = asked.filter(({ bowler }) => bowler === undefined)
  // The list keeps its order while it is answered, unless it is too long to be sent whole.
  preview.names = asked.length > NAMES_ASKED ? [...new Set([...open, ...asked])].slice(0, NAMES_ASKED) : asked
  preview.openNames = open.length
  preview.newBowlers = added.length - open.length

  const season = 'season' in contents ? matchedSeason(contents.season, contents.people, idOf, report) : null
  const games = await parcelOf('season' in contents ? [season?.scores ?? []] : newGames(db, contents, idOf))
  preview.league = season && leaguePreview(season, leagueName)
  preview.games = games.count
  preview.gamesOnFile = count - preview.games
  preview.ready = isSettled(report) && open.length === 0 && preview.games > 0
  if (!preview.ready || !withPlan) return { preview }
  const names = await parcelOf([added.map(({ name }) => untagged(name))])
  return { preview, plan: { sum: contents.sum, names, games, season: season && { ...season, scores: [] } } }
}

export const planImport = job(import.meta.url, 'planImport', plan)
