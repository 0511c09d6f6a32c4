import { mkdirSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { makeBackup } from '../../shared/api/backups.ts'
import { fillDisk, freeDisk, isLinux } from '../faults/disk.ts'
import { button, press } from './buttons.ts'
import { expect, seriousFindings, test } from './fixtures.ts'
import { allSaved, expectSaved, keyIn, openConsole, savedMarks } from './scorekeeper.ts'

test('the desk makes a backup, copies it to a second folder and downloads it', async ({ alley, visit }, {
  outputDir,
}) => {
  const page = await visit('/desk/settings', { desk: true })
  const card = page.getByRole('region', { name: 'Backups' })
  await card.getByLabel('Second folder').fill(join(alley.server.data, 'pinfall.db'))
  await press(card, 'Save folder')
  await expect(card.getByRole('alert')).toContainText('folder')
  mkdirSync(outputDir, { recursive: true })
  await card.getByLabel('Second folder').fill(outputDir)
  await press(card, 'Save folder')
  await expect(card.getByRole('status')).toHaveText('Saved.')
  await Promise.all([page.waitForResponse(`**${makeBackup.path}`), press(card, 'Back up now')])
  await expect(button(card, 'Back up now')).toBeEnabled()
  await expect(card).toContainText(/The last good backup is \d+ seconds? old/)
  expect(await seriousFindings(page)).toEqual([])

  const [download] = await Promise.all([page.waitForEvent('download'), card.getByText('Download the last').click()])
  expect(readFileSync(await download.path(), 'latin1')).toMatch(/^SQLite format 3/)
  await expect.poll(() => readdirSync(outputDir)).toContain(download.suggestedFilename())
})

if (isLinux) {
  test('a full disk is said in plain words on the console and the desk, and both recover', async ({ alley, visit }) => {
    await alley.desk.open(1, ['Ann'])
    const [phone, desk] = [await openConsole({ alley, visit }), await visit('/desk', { desk: true })]
    const tv = await visit('/lanes/1', { size: 'tv' })
    fillDisk(alley.server)
    await keyIn(phone, '7 2')
    for (const page of [phone, desk])
      await expect(page.getByRole('alert')).toContainText(/cannot be saved.*disk is full/)
    await expect(phone.getByText('2 balls waiting')).toBeVisible()
    expect(await savedMarks(alley)).toEqual([''])
    await expect(tv.locator('td.total')).toHaveText('0')

    freeDisk(alley.server)
    await allSaved(phone)
    for (const page of [phone, desk]) await expect(page.getByRole('alert')).toBeHidden()
    await expectSaved(alley, ['72'])
    await expect(tv.locator('td.total')).toHaveText('9')
  })
}
