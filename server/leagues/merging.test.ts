import { expect } from 'vitest'
import { test } from '../../e2e/testing/fixtures.ts'
import { forgetBowler, mergeBowler, separateBowler } from '../../shared/api/bowlers.ts'
import { getStandings } from '../../shared/api/league-reports.ts'
import { editLeague, getLeague, listLeagueChanges } from '../../shared/api/leagues.ts'
import { startLeague } from './testing/league.ts'

/** Ann bowls week 1, and week 2 under a second record as Annie, whose 100 is her own average for that night. */
async function twoRecords(alley) {
  const books = await startLeague(alley)
  const { edit, paper, read } = books
  await edit({ type: 'bowler', team: null, bowler: { name: 'Annie' } })
  const annie = (await read()).bowlers.at(-1).id
  const others = [1, 2].flatMap((week) => [2, 3, 4].map((team) => paper(week, team, 140, 140)))
  const sheet = paper(2, 1, 100, 150)
  sheet.scores[0].bowler = annie
  await edit(paper(1, 1, 200, 150), sheet, ...others, { type: 'publish', published: true })
  return { ...books, annie, ann: books.idOf('Ann') }
}

test("a merge, and taking it back, leave the teams' results standing", async ({ alley }) => {
  const { standings, edit, ann, annie } = await twoRecords(alley)
  await edit({ type: 'close', closed: true })
  const before = await standings()
  await alley.desk.call(mergeBowler, { bowler: annie, into: ann })
  const merged = await standings()
  expect(merged.teams).toEqual(before.teams)
  expect(merged.bowlers.filter(({ bowler }) => bowler.startsWith('Ann'))).toMatchObject([{ id: ann, pins: 300 }])
  await alley.desk.call(separateBowler, { bowler: annie })
  expect(await standings()).toEqual(before)
})

test('a forgotten name leaves the sheets and the record, and the results stand', async ({ alley }) => {
  const { league, standings, annie } = await twoRecords(alley)
  const ruling = { type: 'average', week: 3, bowler: annie, average: 140, reason: 'Annie brought her book' }
  await alley.desk.call(editLeague, { league, reason: 'Asked by Annie', edits: [{ type: 'ruling', ruling }] })
  const before = await alley.guest.call(getStandings, { league })
  await alley.desk.call(forgetBowler, { bowler: annie })
  const pages = [
    await alley.guest.call(getStandings, { league }),
    await alley.guest.call(getLeague, { league }),
    await alley.desk.call(listLeagueChanges, { league }),
  ]
  expect(JSON.stringify(before)).toContain('Annie')
  expect(JSON.stringify(pages)).not.toContain('Annie')
  expect((await standings()).teams).toEqual(before.teams)
})
