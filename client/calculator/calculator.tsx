import { makeGame } from '../../shared/notation/make.ts'
import { type NotationChoice, readGame } from '../../shared/notation/parse.ts'
import { addBall, type BallEntry, nextPlace } from '../../shared/scoring/ball.ts'
import type { Frames } from '../../shared/scoring/schemas.ts'
import { scoreFrames } from '../../shared/scoring/score.ts'
import { GameField } from '../editors/game-field.tsx'
import { useBounceGuard } from '../pad/bounce.ts'
import { Pad } from '../pad/pad.tsx'
import { Announcer } from '../ui/announcer.tsx'
import { Empty } from '../ui/empty.tsx'
import { SelectField } from '../ui/field.tsx'
import { Logo } from '../ui/logo.tsx'
import { Scorecard } from '../ui/scorecard.tsx'
import { spokenMarks } from '../ui/spoken.ts'
import { useGameLink } from './use-game-link.ts'
import { Working } from './working.tsx'

const EXAMPLE = 'X X X 72 (8)/ F9 X 7/ 9- XX8'

const withoutLastBall = (balls: Frames): Frames => [...balls.slice(0, -1), balls.at(-1)?.slice(0, -1) ?? []]

export function Calculator() {
  const [{ text, notation }, setTyped] = useGameLink()
  const guardBounce = useBounceGuard()
  const { balls, fault, notation: readAs } = readGame(text, notation)
  const { frames, total, complete, maxPossible } = scoreFrames(balls)
  const place = fault ? null : nextPlace(balls)
  const setText = (typed: string) => setTyped({ text: typed, notation })
  const write = (game: Frames) => setText(makeGame(game, notation === 'balls' ? 'balls' : 'frames'))
  const tap = (entry: BallEntry) => {
    const game = addBall(balls, entry)
    if (game.ok) write(game.value)
  }
  const last = frames[balls.length - 1]
  const result = complete ? 'Final score' : 'Score so far'
  return (
    <>
      <header className="topbar">
        <a href="/">
          <Logo />
        </a>
        <h1>Calculator</h1>
      </header>
      <main className="page stack calculator">
        <div className="card typing">
          <GameField label="Type or paste a game" text={text} fault={fault} onText={setText} />
          <SelectField
            label="Notation"
            value={notation}
            onChange={(event) => setTyped({ text, notation: event.target.value as NotationChoice })}
          >
            <option value="auto">{text.trim() && !fault ? `Either (read as ${readAs})` : 'Either'}</option>
            <option value="balls">Balls: 10 7 3</option>
            <option value="frames">Frames: X|7/</option>
          </SelectField>
        </div>
        <Scorecard
          label="Scorecard"
          corner="Frame"
          rows={[{ id: 1, name: fault ? 'Up to the mistake' : result, frames, total }]}
          up={place && { bowler: 1, frame: place.frame }}
        />
        <Announcer text={last ? `Frame ${balls.length}: ${spokenMarks(last).join(', ')}. ${result} ${total}.` : ''} />
        <div className="columns">
          <section className="card stack" aria-label="Tap it in" onClickCapture={guardBounce}>
            <Pad rack={place?.rack ?? null} onBall={tap} />
            <div className="row">
              <button
                type="button"
                className="button large grow"
                disabled={balls.length === 0 || fault !== null}
                onClick={() => write(withoutLastBall(balls))}
              >
                Undo
              </button>
              <button type="button" className="button large grow" disabled={!text} onClick={() => setText('')}>
                Clear
              </button>
            </div>
          </section>
          {balls.length > 0 ? (
            <section className="card stack tight">
              <div className="row spread">
                <h2>Frame by frame</h2>
                {place && <span className="badge">Maximum possible {maxPossible}</span>}
              </div>
              <Working balls={balls} frames={frames} />
            </section>
          ) : (
            <Empty title="No ball yet">
              <p>
                Write <kbd>X</kbd> for a strike, <kbd>/</kbd> for a spare, <kbd>-</kbd> for a miss, <kbd>F</kbd> for a
                foul and <kbd>(8)</kbd> for a split. The game is kept in this page's link.
              </p>
              <button type="button" className="button" onClick={() => setTyped({ text: EXAMPLE, notation: 'auto' })}>
                Show an example
              </button>
            </Empty>
          )}
        </div>
      </main>
    </>
  )
}
