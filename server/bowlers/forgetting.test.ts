import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect } from 'vitest'
import { test } from '../../e2e/testing/fixtures.ts'
import { PASSWORD } from '../../e2e/testing/server.ts'
import { changeBowler, forgetBowler, mergeBowler, searchBowlers } from '../../shared/api/bowlers.ts'
import { addHold, addWaiting, getFloor } from '../../shared/api/floor.ts'
import { findGames, getParty } from '../../shared/api/history.ts'
import { listNominees } from '../../shared/api/honours.ts'
import { editLeague, secretaryLogin, setSecretary } from '../../shared/api/leagues.ts'
import { sendMessage } from '../../shared/api/notices.ts'
import { exportGames, exportLog } from '../../shared/api/records.ts'
import { addSensor, listScreens } from '../../shared/api/screens.ts'
import { enrol, GAME_90, GAME_187, importFile, visit } from '../history/testing/games.ts'
import { startLeague } from '../leagues/testing/league.ts'
import { queryOutside } from '../store/testing/outside.ts'

const NAME = /zebedee|quillfeather|zebby/i
const SOON = { timeout: 20_000 }

const holds = (file) => existsSync(file) && NAME.test(readFileSync(file, 'latin1'))
const filesHolding = ({ server }) => ['pinfall.db', 'pinfall.db-wal'].filter((name) => holds(join(server.data, name)))

const hold = ({ desk }, title, lane) =>
  desk.call(addHold, { title, lanes: [lane], day: '2099-01-01', at: '19:00', minutes: 60 })

function backupsOf({ server }) {
  const folder = join(server.data, 'backups')
  const names = existsSync(folder) ? readdirSync(folder) : []
  return names.filter((name) => name.endsWith('.db')).map((name) => join(folder, name))
}

test('a forgotten name leaves pages, exports, the file and the next backup, and results stand', async ({ alley }) => {
  const { desk } = alley
  const league = await startLeague(alley, { name: 'Zebedee Quillfeather Cup' })
  const bowler = league.idOf('Ann')
  await desk.call(changeBowler, { bowler, name: 'Zebedee Quillfeather' })
  const [home, away] = league.matches.find(({ week, teams }) => week === 1 && teams.includes(1)).teams
  const team = { type: 'team', team: { id: 1, name: 'Zebedee Quillfeather & Co' } }
  await league.edit(team, league.paper(1, home, 200, 150), league.paper(1, away, 140, 150))
  await desk.call(setSecretary, { league: league.id, password: PASSWORD })
  const secretary = alley.as((await alley.guest.call(secretaryLogin, { league: league.id, password: PASSWORD })).token)
  await secretary.call(editLeague, {
    league: league.id,
    edits: [league.paper(1, away, 141, 150)],
    reason: 'zebedee_quillfeather',
  })
  const own = await visit(alley, bowler, [GAME_187], { title: "ZEBEDEE's birthday" })
  const walkIn = await visit(alley, 'Zebby', [], { title: 'Go Zebby!' })
  await visit(alley, 'Bo', [GAME_90], { title: 'For Zebedee Quillfeather' })
  await visit(alley, 'Cy', [GAME_90], { title: 'Works outing' })
  await importFile(
    alley,
    'zebedee_quillfeather.csv',
    'Bowler,Date,League,Game 1',
    'Zebedee Quillfeather,2020-01-15,Zebedee Quillfeather solo,100',
  )
  await desk.call(mergeBowler, { bowler: walkIn.bowler, into: bowler })
  await hold(alley, 'Zebedee Quillfeather is 50', 8)
  await desk.call(addWaiting, { name: 'zebedee quillfeather', bowlers: 2, note: 'Call Zebedee Quillfeather' })
  await desk.call(addSensor, { lane: 8, label: 'Camera of Zebedee Quillfeather' })
  await desk.call(sendMessage, { text: 'Happy birthday, Zebedee Quillfeather!' })
  const points = async () => (await league.standings()).teams.map(({ id, won, scratchPins }) => [id, won, scratchPins])
  const before = await points()
  expect(filesHolding(alley)).not.toEqual([])

  await desk.call(forgetBowler, { bowler })

  const pages = [
    await desk.call(findGames, {}),
    await desk.call(getParty, own),
    await desk.call(getParty, walkIn),
    await desk.call(searchBowlers, { walkIns: true, limit: 100 }),
    await league.standings(),
    await (await desk.request(exportGames, {})).text(),
    await (await desk.request(exportLog)).text(),
    await desk.call(getFloor),
    await desk.call(listScreens),
  ]
  expect(JSON.stringify(pages)).not.toMatch(NAME)
  expect(pages[5]).toContain(`Former bowler ${bowler}`)
  expect(pages[0].games[0].title).toBe('Works outing')
  expect((await desk.call(listNominees)).filter((nominee) => nominee.bowler === bowler)).toEqual([])
  expect(await points()).toEqual(before)
  await expect.poll(() => filesHolding(alley), SOON).toEqual([])
  const forgottenIn = (file) => queryOutside(file, 'SELECT id FROM Bowler WHERE forgotten').length
  await expect.poll(() => backupsOf(alley).filter(forgottenIn).map(holds), SOON).toEqual([false])
  expect((await desk.attempt(changeBowler, { bowler, name: 'Back' })).body.error.code).toBe('FORGOTTEN')
})

test("a namesake's party keeps its title", async ({ alley }) => {
  const mom = await visit(alley, 'Mom', [GAME_90], { title: "Mom's day out" })
  await visit(alley, 'Mom', [GAME_187], { title: "Mom's birthday" })
  await alley.desk.call(forgetBowler, mom)
  expect((await alley.desk.call(findGames, {})).games).toMatchObject([
    { name: 'Mom', title: "Mom's birthday" },
    { name: `Former bowler ${mom.bowler}`, title: '' },
  ])
})

test('a name of one word leaves holds, the waiting list, messages, screens and titles', async ({ alley }) => {
  const { desk } = alley
  const { bowler } = await visit(alley, 'Zebby', [GAME_90])
  await visit(alley, 'Bo', [GAME_90], { title: 'For Zebby' })
  await hold(alley, "Zebby's party", 7)
  await desk.call(addWaiting, { name: 'zebby', bowlers: 2, note: 'Call Zebby' })
  await desk.call(addSensor, { lane: 8, label: "Zebby's camera" })
  await desk.call(sendMessage, { text: 'Happy birthday, Zebby!' })
  await desk.call(forgetBowler, { bowler })
  const pages = [await desk.call(getFloor), await desk.call(listScreens), await desk.call(findGames, {})]
  expect(JSON.stringify(pages)).not.toMatch(NAME)
  expect(pages[0].holds[0].title).toBe(`Former bowler ${bowler}'s party`)
  await expect.poll(() => filesHolding(alley), SOON).toEqual([])
})

test('a first or last name alone leaves holds and the waiting list, unless another on file has it', async ({
  alley,
}) => {
  const { desk } = alley
  const bowler = await enrol(alley, 'Ann Quillfeather')
  await enrol(alley, 'Ann Lee')
  await hold(alley, 'Quillfeather family', 7)
  for (const name of ['Quillfeather', 'Ann']) await desk.call(addWaiting, { name, bowlers: 2 })
  await desk.call(forgetBowler, { bowler })
  expect(await desk.call(getFloor)).toMatchObject({
    holds: [{ title: `Former bowler ${bowler} family` }],
    waiting: [{ name: `Former bowler ${bowler}` }, { name: 'Ann' }],
  })
})

test("a bowler called Lane takes no screen's usual name with them, and reopening does not bring theirs back", async ({
  alley,
}) => {
  const { desk } = alley
  const { bowler, party } = await visit(alley, 'Lane', [GAME_90], { title: 'Go Lane' })
  await desk.call(addSensor, { lane: 8 })
  await desk.call(forgetBowler, { bowler })
  expect((await desk.call(listScreens)).screens).toMatchObject([{ label: 'Lane 8 sensor' }])
  await desk.command(1, { type: 'reopen', closed: party })
  const reopened = (await desk.view(1)).party
  expect([reopened.title, reopened.bowlers[0].name]).toEqual(['', `Former bowler ${bowler}`])
})

test('what the desk changes meanwhile is neither lost nor missed', async ({ alley }) => {
  const { desk } = alley
  const bowler = await enrol(alley, 'Zebby')
  await desk.call(addWaiting, { name: 'Zebby', bowlers: 2 })
  let status = 0
  const forgetting = desk.attempt(forgetBowler, { bowler }).then((reply) => ({ status } = reply))
  let added = 0
  while (!status && added < 90) await desk.call(addWaiting, { name: `Party ${++added}`, bowlers: 2 })
  await forgetting
  if (status === 409) await desk.call(forgetBowler, { bowler })
  const { waiting } = await desk.call(getFloor)
  expect(waiting).toHaveLength(added + 1)
  expect(waiting[0].name).toBe(`Former bowler ${bowler}`)
})

test('nobody is forgotten while their name is on a lane', async ({ alley }) => {
  const [{ id }] = (await alley.desk.open(4, ['Ann'])).bowlers
  expect((await alley.desk.attempt(forgetBowler, { bowler: id })).body.error).toEqual({
    code: 'ON_A_LANE',
    message: 'Their name is on lane 4. Close that lane first.',
  })
})

test.for([
  ['the last lane closes', ({ desk }) => desk.command(2, { type: 'close' })],
  ['the server next starts', ({ server }) => server.restart()],
])("during play, copies in the file's free space go when %s", async ([, quieten], { alley }) => {
  const bowler = await enrol(alley, 'Zebedee Quillfeather')
  const file = join(alley.server.data, 'pinfall.db')
  await alley.desk.open(2, ['Bo'])
  await alley.server.kill('SIGTERM')
  queryOutside(file, "INSERT INTO Setting VALUES ('stray', replace(hex(zeroblob(200000)), '0', 'Zebedee '))")
  queryOutside(file, "DELETE FROM Setting WHERE name = 'stray'")
  await alley.server.start()
  await alley.desk.call(forgetBowler, { bowler })
  await alley.desk.bowl(2, 'X')
  expect(filesHolding(alley)).toContain('pinfall.db')
  await quieten(alley)
  await expect.poll(() => filesHolding(alley), SOON).toEqual([])
})
