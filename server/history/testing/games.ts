import { randomUUID } from 'node:crypto'
import { createBowler, getBowler } from '../../../shared/api/bowlers.ts'
import { correctParty } from '../../../shared/api/lanes.ts'
import { importScores, uploadScores } from '../../../shared/api/records.ts'
import { readGame } from '../../../shared/notation/parse.ts'

export const GAME_187 = '16|5/|54|3/|5/|X|X|X|6/|X||X5'
export const GAME_300 = 'X|X|X|X|X|X|X|X|X|X||XX'
export const GAME_90 = '9-|9-|9-|9-|9-|9-|9-|9-|9-|9-||'

export const enrol = async ({ desk }, name) => (await desk.call(createBowler, { name })).id

export const careerFor = async ({ desk }, bowler, filter = {}) =>
  (await desk.call(getBowler, { bowler, ...filter })).career

export const enter = ({ desk }, lane, bowler, text) =>
  desk.command(lane, { type: 'enter', bowler, frames: readGame(text, 'frames').balls })

/** A walk-in's name or a bowler's id bowls these games alone, and leaves. */
export async function visit(alley, who, games, { lane = 1, ...options } = {}) {
  const { desk } = alley
  await desk.command(lane, { type: 'open', bowlers: [typeof who === 'string' ? { name: who } : who], ...options })
  const { id, bowlers } = (await desk.view(lane)).party
  for (const [index, text] of games.entries()) {
    if (index > 0) await desk.command(lane, { type: 'nextGame' })
    await enter(alley, lane, bowlers[0].id, text)
  }
  await desk.command(lane, { type: 'close' })
  return { party: id, bowler: bowlers[0].id }
}

export const correct = ({ desk }, { party, bowler }, frame, ...pins) =>
  desk.call(correctParty, {
    party,
    command: {
      type: 'correct',
      id: randomUUID(),
      game: 1,
      bowler,
      frame,
      balls: pins.map((count) => ({ pins: count })),
    },
  })

export async function importFile({ desk }, name, ...lines) {
  const { upload } = await desk.call(uploadScores, { name }, lines.join('\n'))
  return (await desk.call(importScores, { upload })).imported
}
