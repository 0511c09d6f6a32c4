import { MAX_NAME_LENGTH } from '../lane/limits.ts'
import { pairMate } from '../lane/rotation.ts'
import { unpackFrames } from '../lane/summary.ts'
import { spellingKey } from '../league/names.ts'
import type { LeagueScore, Season } from '../league/schemas.ts'
import { isPresent } from '../league/team-game.ts'
import { groupBy, highestOf, upTo } from '../lists.ts'
import { makeGame } from '../notation/make.ts'
import { scoreFrames } from '../scoring/score.ts'
import { tagged, tidyName, untagged } from './names.ts'
import { isSheetWord } from './words.ts'

/** A date is kept apart from text, so that a workbook can store it as one. */
export type OutCell = string | number | { day: string } | null

export const dayCell = (day: string | null | undefined): OutCell => (day ? { day } : null)

/** `a140` or `v`, as the reader takes them. */
export const awayCell = (kind: LeagueScore['kind'], pins: number | null): string => `${kind.charAt(0)}${pins ?? ''}`

/** Names that the reader would take for one another, or for a total, a vacancy or a bye, get their id as a tag. */
export function distinctNames<Named extends { id: number; name: string }>(list: Named[]): Named[] {
  const alike = groupBy(list, ({ name }) => spellingKey(tidyName(name)))
  return list.map((named) => {
    const name = tidyName(named.name)
    const isClear = alike.get(spellingKey(name))?.length === 1 && untagged(name) === name && name !== ''
    if (isClear && !isSheetWord(name)) return { ...named, name }
    return { ...named, name: tagged(name.slice(0, MAX_NAME_LENGTH - tagged('', named.id).length), named.id) }
  })
}

function kindOf({ kind, unfinished, team }: LeagueScore, ownTeam: number | null | undefined): string {
  if (!isPresent({ kind })) return ''
  if (kind === 'pacer') return kind
  if (unfinished) return 'unfinished'
  if (kind === 'bowled') return team !== null && team === ownTeam ? '' : 'substitute'
  return kind
}

function gameCell({ kind, pins, balls }: LeagueScore): OutCell {
  if (!isPresent({ kind })) return awayCell(kind, pins)
  const frames = balls ? unpackFrames(balls) : []
  const { complete, total } = scoreFrames(frames)
  return complete && total === pins ? makeGame(frames) : (pins ?? 0)
}

const TITLES = ['Week', 'Date', 'Lane', 'Team', 'Opponent', 'Bowler', 'Entering average']
const LATER_TITLES = ['Position', 'Kind', 'Bowled on', 'Frames missed']

/** A season with distinct names as its score sheet, header first. A match still to bowl is a row with no bowler. */
export function seasonRows(season: Season): OutCell[][] {
  const games = upTo(highestOf([season.rules.gamesPerNight, ...new Set(season.scores.map(({ game }) => game))]) ?? 0)
  const teams = new Map(season.teams.map(({ id, name }) => [id, name]))
  const members = new Map(season.bowlers.map((member) => [member.id, member]))
  const [scores, matches] = [groupBy(season.scores, ({ week }) => week), groupBy(season.matches, ({ week }) => week)]

  function bowlerCells(own: LeagueScore[]): OutCell[][] {
    const rowOf = (score: LeagueScore) => {
      const member = members.get(score.bowler ?? 0)
      const kind = kindOf(score, member?.team)
      const later = [score.position, kind, dayCell(score.bowledOn), score.framesMissed || null]
      return { name: [member?.name ?? '', member?.enteringAverage ?? null], later }
    }
    const inOrder = own.toSorted((a, b) => a.position - b.position || a.game - b.game)
    return [...groupBy(inOrder, (score) => JSON.stringify(rowOf(score))).values()].map((row) => {
      const { name, later } = rowOf(row[0] as LeagueScore)
      const cells = games.map((game) => row.find((score) => score.game === game))
      return [...name, ...cells.map((score) => (score ? gameCell(score) : null)), ...later]
    })
  }

  const rows = season.weeks
    .toSorted((a, b) => a.number - b.number)
    .flatMap(({ number, date }) => {
      const byTeam = groupBy(scores.get(number) ?? [], ({ team }) => team)
      const sides = (matches.get(number) ?? []).flatMap(({ lane, teams: pair }) =>
        pair.flatMap((team, side) => {
          if (team === null) return []
          const start = lane && (side === 0 ? lane : pairMate(lane))
          const lead = [start, teams.get(team) ?? '', teams.get(pair[1 - side] ?? 0) ?? 'BYE']
          const bowlers = bowlerCells(byTeam.get(team) ?? [])
          byTeam.delete(team)
          return (bowlers.length > 0 ? bowlers : [[]]).map((cells) => [...lead, ...cells])
        }),
      )
      const unmatched = [...byTeam.values()].flat().filter(({ kind, unfinished }) => kind === 'bowled' && !unfinished)
      const alone = bowlerCells(unmatched.map((score) => ({ ...score, team: null }))).map((cells) => [
        null,
        '',
        '',
        ...cells,
      ])
      const all = [...sides, ...alone]
      return (all.length > 0 ? all : [[]]).map((cells) => [number, dayCell(date), ...cells])
    })
  return [[...TITLES, ...games.map((game) => `Game ${game}`), ...LATER_TITLES], ...rows]
}
