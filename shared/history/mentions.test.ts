import { expect, test } from 'vitest'
import { mentions, mentionsOf } from './mentions.ts'

test.each([
  ['Ann Lee', "ann lee's night", 'whole', true],
  ['Ann Lee', 'ann_lee.csv', 'whole', true],
  ['Ann Lee', 'Ann turns 40', 'whole', false],
  ['Ann Lee', 'Ann turns 40', 'anyPart', true],
  ['Ann Lee', 'Annual sleepover', 'anyPart', false],
  ['Mom', "Mom's birthday", 'unmistakable', false],
  ['Zoe\u0308', 'ZOË 30', 'whole', true],
  ['田中', '田中さんの誕生日', 'whole', true],
  ['(.*', 'Anything', 'anyPart', false],
  ['2', 'Team 2', 'whole', false],
])('%s in "%s", as %s: %s', (name, text, way, isFound) => {
  expect(mentions(text, mentionsOf([name])[way])).toBe(isFound)
})
