import { expect, test } from 'vitest'
import { pinfall } from '../../e2e/testing/server.ts'

function score(...args) {
  const { status, stdout } = pinfall(['score', ...args])
  const answer = JSON.parse(stdout || '{}')
  return [status, answer.error?.code ?? answer.total]
}

test.each([
  [['--|9-|X', '--json'], 0, 9],
  [['--json', '-/ 7 2'], 0, 26],
  [['--X 7 2', '--json'], 0, 28],
  [['- X', '--json'], 1, 'STRIKE_MID_RACK'],
  [['--jsno'], 2, undefined],
  [['X', '--jsno'], 2, undefined],
])('pinfall score %j ends with status %i and %s', (args, status, result) => {
  expect(score(...args)).toEqual([status, result])
})

test('standard input is read past empty and bad lines', () => {
  const { status, stdout } = pinfall(['score', '--json'], { input: '7 2\r\n\r\n6 6\r\n9 0' })
  const answers = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
  expect([status, ...answers.map(({ total, error }) => total ?? error.code)]).toEqual([1, 9, 'TOO_MANY_PINS', 9])
})
