import { expect } from 'vitest'
import { test } from '../../e2e/testing/fixtures.ts'
import { changeBowler, getBowler, mergeBowler, searchBowlers, separateBowler } from '../../shared/api/bowlers.ts'
import { findGames } from '../../shared/api/history.ts'
import { careerFor, correct, enrol, GAME_90, GAME_187, GAME_300, importFile, visit } from '../history/testing/games.ts'

const names = async ({ desk }, search) => (await desk.call(searchBowlers, search)).bowlers.map(({ name }) => name)

test('search sets case and accents aside, and two may share a name', async ({ alley }) => {
  for (const name of ['Joanna Ruiz', 'Ann Lee', 'Mary Ann Cole', 'Ann Lee', 'José 100%']) await enrol(alley, name)
  expect(await names(alley, { name: 'ANN' })).toEqual(['Ann Lee', 'Ann Lee', 'Mary Ann Cole', 'Joanna Ruiz'])
  expect(await names(alley, { name: 'cole mary' })).toEqual(['Mary Ann Cole'])
  expect(await names(alley, { name: 'jose' })).toEqual(['José 100%'])
  expect(await names(alley, { name: '%' })).toEqual(['José 100%'])
  expect(await alley.desk.call(searchBowlers, { offset: 2, limit: 1 })).toMatchObject({
    bowlers: [{ name: 'Joanna Ruiz', lastBowled: null }],
    more: true,
  })
})

test('a walk-in is on file only when asked', async ({ alley }) => {
  const { bowler } = await visit(alley, 'Mom', [GAME_90])
  await visit(alley, 'Émile', [GAME_90])
  expect(await names(alley, { name: 'mo' })).toEqual([])
  expect(await names(alley, { name: 'mO', walkIns: true })).toEqual(['Mom'])
  expect(await names(alley, { name: 'ém', walkIns: true })).toEqual(['Émile'])
  await alley.desk.call(changeBowler, { bowler, name: 'Rosa Diaz', onFile: true })
  expect(await names(alley, {})).toEqual(['Rosa Diaz'])
  expect(await careerFor(alley, bowler)).toMatchObject({ average: 90 })
})

test('a new name shows on the lane at once', async ({ alley }) => {
  const ann = await enrol(alley, 'Ann')
  await alley.desk.command(3, { type: 'open', bowlers: [ann] })
  await alley.desk.call(changeBowler, { bowler: ann, name: 'Ann Lee' })
  expect((await alley.guest.view(3)).party.bowlers[0].name).toBe('Ann Lee')
})

test('a merge joins games from every source, outlasts a correction, and can be taken back', async ({ alley }) => {
  const { desk } = alley
  const ann = await enrol(alley, 'Ann Lee')
  await visit(alley, ann, [GAME_187])
  const mom = await visit(alley, 'Mom', [GAME_90])
  await importFile(alley, 'old.csv', 'Bowler,Date,Game 1', 'Zora Quill,2020-01-15,100')
  const [zora] = (await desk.call(searchBowlers, { name: 'Zora' })).bowlers
  expect(zora.lastBowled).toBe('2020-01-15')
  await desk.call(mergeBowler, { bowler: mom.bowler, into: zora.id })
  await desk.call(mergeBowler, { bowler: zora.id, into: ann })
  await correct(alley, mom, 1, 8, 0)
  expect(await desk.call(getBowler, mom)).toMatchObject({ id: ann, career: { games: 3, pins: 376 } })
  expect((await desk.call(findGames, { bowler: mom.bowler })).games.map(({ name }) => name)).toEqual(
    Array(3).fill('Ann Lee'),
  )
  expect(await names(alley, { walkIns: true })).toEqual(['Ann Lee'])
  expect((await desk.attempt(mergeBowler, { bowler: ann, into: zora.id })).body.error.code).toBe('SAME_BOWLER')
  await desk.call(separateBowler, mom)
  expect(await desk.call(getBowler, mom)).toMatchObject({ name: 'Mom', career: { games: 1, pins: 89 } })
  expect(await careerFor(alley, ann)).toMatchObject({ games: 2, pins: 287 })
})

test('awards follow a correction', async ({ alley }) => {
  const left = await visit(alley, 'Ann', [GAME_300, GAME_187, GAME_187])
  const kinds = async () => (await careerFor(alley, left.bowler)).awardCounts.map(({ kind }) => kind)
  expect(await kinds()).toEqual(['game300', 'series600', 'cleanGame'])
  await correct(alley, left, 1, 9, 0)
  expect(await kinds()).toEqual(['game250', 'series600'])
})
