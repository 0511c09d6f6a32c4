import { expect, test } from 'vitest'
import { dealNames } from './group.ts'

test.each([
  ['a column', 'Ann\nBo\nCy\nDee\nEd', 'Ann+Bo+Cy | Dee+Ed'],
  ['blocks, one for each lane', 'Ann\n\nBo\nCy\nDee', 'Ann | Bo+Cy+Dee'],
  ['Windows line ends', '\ufeffAnn\r\n\r\nBo\r\nCy\r\n', 'Ann | Bo+Cy'],
  ['a double-spaced list', 'Ann\n\nBo\n\nCy\n\nDee', 'Ann+Bo | Cy+Dee'],
  ['one line', 'Ann, Bo; 太郎、Dee', 'Ann+Bo | 太郎+Dee'],
  ['a line for each lane', 'Ann, Bo, Cy\n\nDee', 'Ann+Bo+Cy | Dee'],
  ['surnames first', 'Lee, Ann\nKim, Bo', 'Lee, Ann | Kim, Bo'],
  ['two columns of a spreadsheet', 'Ann\tLee\nBo\tKim', 'Ann Lee | Bo Kim'],
  ['numbers and bullets', '1. Ann\n2) Bo,\n• Cy\n50 Cent', 'Ann+Bo | Cy+50 Cent'],
  ['too few names', 'Ann', 'Ann | '],
])('%s', (_, text, dealt) => {
  expect(
    dealNames(text, 2)
      .map((names) => names.join('+'))
      .join(' | '),
  ).toBe(dealt)
})
