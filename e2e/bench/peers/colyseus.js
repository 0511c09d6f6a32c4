// The same game on Colyseus: a room for each lane, with its patch sent at once and not on a tick.
// Given a file, it syncs one SQLite insert for each ball before showing it.
import { Room, Server } from '@colyseus/core'
import { schema, t } from '@colyseus/schema'
import { WebSocketTransport } from '@colyseus/ws-transport'
import Database from 'better-sqlite3'
import { addBall, scoreFrames } from '../../../dist/shared/index.js'

const Frame = schema({ marks: t.string(), runningTotal: t.int16() }, 'Frame')
const Bowler = schema({ name: t.string(), total: t.uint16(), frames: t.array(Frame) }, 'Bowler')
const LaneState = schema({ seq: t.uint32(), bowlers: t.array(Bowler) }, 'LaneState')

function openLog(file) {
  const db = new Database(file)
  db.pragma('journal_mode = WAL')
  db.pragma('synchronous = FULL')
  db.exec(
    'CREATE TABLE event (id INTEGER PRIMARY KEY, lane INTEGER, seq INTEGER, type TEXT, seat INTEGER, pins INTEGER)',
  )
  return db.prepare('INSERT INTO event (lane, seq, type, seat, pins) VALUES (?, ?, ?, ?, ?)')
}

const insert = process.argv[2] ? openLog(process.argv[2]) : undefined

class Lane extends Room {
  state = new LaneState({ seq: 0 })
  balls = []

  onCreate({ lane }) {
    this.patchRate = null
    this.onMessage('step', (_client, step) => {
      const balls = step.type === 'roll' ? addBall(this.balls[step.seat], step) : undefined
      if (balls && !balls.ok) return
      insert?.run(lane, this.state.seq + 1, step.type, step.seat ?? null, step.pins ?? null)
      if (balls) this.show(step.seat, balls.value)
      else this.startGame(step.type === 'close' ? [] : (step.bowlers ?? this.state.bowlers).map(({ name }) => name))
      this.state.seq++
      this.broadcastPatch()
    })
  }

  startGame(names) {
    this.balls = names.map(() => [])
    this.state.bowlers.clear()
    for (const name of names) {
      const bowler = new Bowler({ name, total: 0 })
      for (let frame = 0; frame < 10; frame++) bowler.frames.push(new Frame({ marks: '', runningTotal: -1 }))
      this.state.bowlers.push(bowler)
    }
  }

  show(seat, balls) {
    this.balls[seat] = balls
    const score = scoreFrames(balls)
    const bowler = this.state.bowlers[seat]
    bowler.total = score.total
    for (let index = 0; index < balls.length; index++) {
      const frame = bowler.frames[index]
      frame.marks = score.frames[index].marks.join('')
      frame.runningTotal = score.frames[index].runningTotal ?? -1
    }
  }
}

const transport = new WebSocketTransport()
const server = new Server({ transport, greet: false })
server.define('lane', Lane).filterBy(['lane'])
await server.listen(0, '127.0.0.1')
console.log(transport.server.address().port)
