import { createLeague, editLeague, type League, rollOverLeague } from '../../shared/api/leagues.ts'
import { sendNight } from '../../shared/api/night.ts'
import type { EditOf } from '../../shared/league/edit-schemas.ts'
import { upTo } from '../../shared/lists.ts'
import { scoreFrames } from '../../shared/scoring/score.ts'
import { shiftDay } from '../../shared/time.ts'
import { playerNamed, SUBSTITUTES, TEAMS } from './people.ts'
import { fastForward, playOn, type Stage } from './play.ts'
import { bowlGame, type Random } from './simulator.ts'

const WEEKS = 15
const TONIGHT = 8
const CHANCE_OF_ABSENCE = 0.04

function teamOnPaper(league: League, week: number, team: number, random: Random): EditOf<'scores'> {
  const roster = league.bowlers.filter((bowler) => bowler.team === team)
  const scores = roster.flatMap(({ id, name }, index) => {
    const isAbsent = random() < CHANCE_OF_ABSENCE
    return upTo(league.rules.gamesPerNight).map((game) => ({
      game,
      position: index + 1,
      bowler: id,
      kind: isAbsent ? ('absent' as const) : ('bowled' as const),
      pins: isAbsent ? null : scoreFrames(bowlGame(playerNamed(name), random)).total,
    }))
  })
  return { type: 'scores', week, team, scores }
}

const weeksOnPaper = (league: League, weeks: number, random: Random) =>
  upTo(weeks).flatMap((week) => league.teams.map(({ id }) => teamOnPaper(league, week, id, random)))

const recruits = (bowlers: typeof SUBSTITUTES) =>
  bowlers.map(({ name, average }) => ({ name, enteringAverage: average }))

/** A league with a finished season behind it, and a new one whose eighth week is today. */
export async function leagueInMidSeason({ desk: { call }, random }: Stage, today: string): Promise<League> {
  const plan = (weeksAgo: number) => ({ firstDate: shiftDay(today, -7 * weeksAgo), weeks: WEEKS })
  const weekday = new Date(today).toLocaleDateString('en', { weekday: 'long', timeZone: 'UTC' })
  const last = await call(createLeague, {
    name: `${weekday} Night Mixed`,
    preset: '7-point',
    teams: TEAMS.map(({ name, bowlers }) => ({ name, bowlers: recruits(bowlers) })),
    substitutes: recruits(SUBSTITUTES),
    plan: plan(52 + TONIGHT - 1),
  })
  const publish = { type: 'publish', published: true } as const
  const close = { type: 'close', closed: true } as const
  await call(editLeague, { league: last.id, edits: [...weeksOnPaper(last, WEEKS, random), publish, close] })
  const league = await call(rollOverLeague, {
    league: last.id,
    plan: { ...plan(TONIGHT - 1), positionRounds: [WEEKS] },
  })
  await call(editLeague, { league: league.id, edits: [...weeksOnPaper(league, TONIGHT - 1, random), publish] })
  return league
}

/** Tonight's matches, in their second game. One bowler is absent, and a substitute stands in for another. */
export async function leagueNight(stageOf: (lane: number) => Stage, league: League): Promise<void> {
  const { desk, lanes } = stageOf(0)
  const sent = await desk.call(sendNight, { league: league.id, week: TONIGHT })
  const teams = sent.lanes.flatMap((lane) => lanes.lane(lane)?.party ?? [])
  const bowling = teams.map(async ({ id, lane, seats, bench }) => {
    const [bowler, by] = [seats[2]?.id, bench[0]?.id]
    if (lane === 2 && bowler) await desk.send(lane, { type: 'attend', bowler, as: 'absent' })
    if (lane === 3 && bowler && by) await desk.send(lane, { type: 'substitute', bowler, by })
    const stage = stageOf(lane)
    await fastForward(stage, id, 13 + Math.ceil(lane / 2))
    stage.goOn(() => playOn(stage, id))
  })
  await Promise.all(bowling)
}
