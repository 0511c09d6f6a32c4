import { createInterface } from 'node:readline'
import { pipeline } from 'node:stream/promises'
import { type NotationChoice, parseGame, scoreGame } from '../../shared/notation/parse.ts'
import { printedMistake, printedScorecard } from './scorecard.ts'

interface Options {
  json?: boolean
  notation: NotationChoice
}

interface Answer {
  text: string
  isRefused: boolean
}

function asJson(game: string, notation: NotationChoice): Answer {
  const scored = scoreGame(game, notation)
  return { text: JSON.stringify(scored.ok ? scored.value : { error: scored.error }), isRefused: !scored.ok }
}

function asScorecard(game: string, notation: NotationChoice, line: number | undefined): Answer {
  const parsed = parseGame(game, notation)
  if (!parsed.ok) return { text: printedMistake(game, parsed.error, line), isRefused: true }
  return { text: printedScorecard(parsed.value) + (line ? '\n' : ''), isRefused: false }
}

/** `pinfall score`: one game, or a game for each line of standard input. */
export async function run(game: string | undefined, { json, notation }: Options): Promise<number> {
  let status = 0
  async function* answers() {
    const games = game === undefined ? createInterface({ input: process.stdin, crlfDelay: Infinity }) : [game]
    let line = 0
    for await (const text of games) {
      if (game === undefined) line++
      if (line > 0 && text.trim() === '') continue
      const answer = json ? asJson(text, notation) : asScorecard(text, notation, line || undefined)
      if (answer.isRefused) status = 1
      if (answer.isRefused && !json) console.error(answer.text)
      else yield `${answer.text}\n`
    }
  }
  // A reader such as `head` may leave before the end.
  await pipeline(answers, process.stdout, { end: false }).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error
  })
  return status
}
