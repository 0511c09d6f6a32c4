import { expect, test } from 'vitest'
import { ahead } from '../../../shared/lane/ahead.ts'
import { given } from '../../../shared/lane/testing/given.ts'
import { questionFor } from './choices.ts'
import { newEntry } from './entry.ts'

const FIRST_BALL = { game: 1, bowler: 1, frame: 1, ball: 1 }

/** Ann's first ball, entered here as `pins` while another device entered `theirs`. */
function clash(pins, theirs) {
  const story = given(['Ann', 'Bo'])
  const { value } = newEntry(story.lanes[0], { type: 'roll', pins, at: FIRST_BALL }, 'mine')
  story.balls(theirs)
  const ask = () => questionFor(story.lanes[0], [{ ...value, doubt: { kind: 'taken', at: FIRST_BALL } }])
  return { story, ask, labels: () => ask().choices.map(({ label }) => label) }
}

test('each answer about a rival ball does what it says', () => {
  const { story, ask, labels } = clash(6, '7 2')
  expect(labels()).toEqual(['Same ball: keep 7 pins', 'Same ball: change it to 6 pins', 'A new ball: Bo, frame 1'])
  const firstFrames = ({ next }) =>
    ahead(
      story.lanes[0],
      next.map(({ command }) => command),
    ).party.current.lines.map(({ frames }) => frames[0].map(({ pins }) => pins).join(''))
  expect(ask().choices.map(firstFrames)).toEqual([
    ['72', ''],
    ['62', ''],
    ['72', '6'],
  ])
})

test('an answer that would cost a later ball says so, and one that cannot be is not offered', () => {
  expect(clash(9, '7 2').labels()).toContain('Same ball: change it to 9 pins, and clear what follows')
  expect(clash(9, '7').labels()).toEqual(['Same ball: keep 7 pins', 'Same ball: change it to 9 pins'])
})

test('a question follows the rival ball as it is corrected or taken back', () => {
  const { story, labels } = clash(6, '7')
  story.correct('Ann', 1, '8')
  expect(labels()[0]).toBe('Same ball: keep 8 pins')
  story.when({ type: 'undo' }).when({ type: 'undo' })
  expect(labels()).toEqual(['Discard it', 'Enter it anyway'])
})

test('a correction that was saved before its reply came is not shown twice', () => {
  const story = given(['Ann']).balls('7')
  const { value } = newEntry(story.lanes[0], { type: 'correct', bowler: 1, frame: 1, balls: [{ pins: 6 }] }, 'mine')
  story.when(value.command).balls('3')
  expect(ahead(story.lanes[0], [value.command])).toBe(story.lanes[0])
})
