// A data folder of any age: one day is bowled through the real server, and then copied forward day by day.
import { randomUUID } from 'node:crypto'
import { cpSync, existsSync } from 'node:fs'
import { join } from 'node:path'
import { bowlAt, oneOf, seeded } from '../../../server/demo/simulator.ts'
import { rowsOf, withConnection } from '../../../server/store/connection.ts'
import { upTo } from '../../../shared/lists.ts'
import { addBall, nextPlace } from '../../../shared/scoring/ball.ts'
import { DAY } from '../../../shared/time.ts'
import { openAlley } from '../../testing/alley.ts'
import { tempFolder } from '../../testing/server.ts'

const LANES = 48
const FIRST_NAMES = 'Ann Bo Cy Di Ed Flo Gus Hal Ivy Jo Kit Lou Mae Ned Opal Pat Rosa Sam Tess Vic'.split(' ')
const LAST_NAMES = 'Lee Diaz Cole Ruiz Moss Park Shah Ward Novak Okoye Berg Ito Quinn Reyes Stone'.split(' ')

/** Four bowlers bowl two games. Even lanes have bowlers on file and pin-by-pin entry; odd lanes have walk-ins. */
async function bowlParty(desk, socket, lane, random) {
  const onFile = lane % 2 === 0
  const send = async (intent) => {
    const reply = await socket.emitWithAck('lane:command', { id: randomUUID().slice(-17), lane, ...intent })
    if (!reply.ok) throw new Error(reply.error.message)
  }
  const name = () => oneOf(random, FIRST_NAMES) + (onFile ? ` ${oneOf(random, LAST_NAMES)}` : '')
  await send({
    type: 'open',
    bowlers: upTo(4).map(() => ({ name: name(), onFile })),
    ...(onFile && { title: 'Regulars' }),
  })
  const { bowlers } = (await desk.view(lane)).party
  for (const game of upTo(2)) {
    if (game > 1) await send({ type: 'nextGame' })
    for (const { id } of bowlers) {
      for (let frames = [], place = nextPlace(frames); place; place = nextPlace(frames)) {
        frames = addBall(frames, bowlAt(place.rack, { average: onFile ? 175 : 110 }, random)).value
        const { standing, ...ball } = frames[place.frame - 1].at(-1)
        await send({
          type: 'roll',
          ...(onFile && { standing }),
          ...ball,
          at: { bowler: id, frame: place.frame, ball: place.ball },
        })
      }
    }
  }
  await send({ type: 'close' })
}

/** Those on file come back every week, and walk-ins never. */
function copies({ days, parties, bowlers }) {
  const known = (id) => `${id} + ${bowlers} * iif((SELECT onFile FROM Bowler WHERE Bowler.id = ${id}), day % 7, day)`
  const [party, later] = [`party + day * ${parties}`, `day * ${DAY}`]
  const seqs = '(SELECT day * count FROM Seqs WHERE Seqs.lane = first.lane)'
  const of = (table, where) => `FROM Days CROSS JOIN ${table} first WHERE ${where}`
  const seats = `(SELECT json_group_array(json_set(value, '$.id', ${known("(value ->> 'id')")})) FROM json_each(detail, '$.seats'))`
  return `BEGIN;
    CREATE TEMP TABLE Days AS SELECT value AS day FROM json_each('${JSON.stringify(upTo(days - 1))}');
    CREATE TEMP TABLE Seqs AS SELECT lane, max(seq) AS count FROM Event GROUP BY lane;
    CREATE TEMP TABLE Events AS SELECT * FROM Event;
    DELETE FROM Event;
    UPDATE Events SET time = time - ${days * DAY};
    UPDATE Game SET time = time - ${days * DAY};
    UPDATE Party SET openedAt = openedAt - ${days * DAY}, closedAt = closedAt - ${days * DAY};
    INSERT INTO Event SELECT * FROM Events;
    INSERT INTO Event SELECT (${party}) / 8, ${party}, n, lane, seq + ${seqs}, time + ${later}, actor, day || substr(commandId, 3), commandSum,
      type, game, ${known('bowler')}, frame, pins, iif(type = 'opened', json_set(detail, '$.seats', json(${seats})), detail)
      ${of('Events', 'true')};
    INSERT INTO Stay SELECT lane, firstSeq + ${seqs}, ${party} ${of('Stay', `party <= ${parties}`)};
    INSERT INTO Party SELECT id + day * ${parties}, title, lane, openedAt + ${later}, closedAt + ${later}, matchId
      ${of('Party', `id <= ${parties}`)};
    INSERT INTO Game SELECT ${party}, game, ${known('line')}, ${known('line')}, lane, time + ${later}, status, kind, style, noTap,
      bumpers, counts, total, pins, handicap, framesBowled, framesMissed, balls, format, matchId, teamId, position
      ${of('Game', `party <= ${parties}`)};
    INSERT INTO Bowler (id, name, onFile) SELECT id + day * ${bowlers}, name, onFile
      ${of('Bowler', `id <= ${bowlers} AND (day < 7 OR NOT onFile)`)};
    COMMIT; PRAGMA wal_checkpoint(TRUNCATE);`
}

async function age(data, balls) {
  const { desk, server } = await openAlley({ data, lanes: LANES })
  const socket = await desk.connect()
  for (const shift of upTo(2)) {
    await Promise.all(upTo(LANES).map((lane) => bowlParty(desk, socket, lane, seeded(shift * 1000 + lane))))
  }
  desk.disconnect()
  await server.kill('SIGTERM')
  await withConnection(join(server.data, 'pinfall.db'), async (connection) => {
    const [[aDay, parties, bowlers]] = await rowsOf(
      connection,
      "SELECT count(*), max(party), (SELECT max(id) FROM Bowler) FROM Event WHERE type = 'rolled'",
    )
    await connection.executeScript(copies({ days: Math.ceil(balls / Number(aDay)), parties, bowlers }))
  })
}

/** A stopped alley of 48 lanes whose history holds at least this many balls, up to yesterday. The caller removes it. */
export async function agedFolder(balls) {
  const folder = tempFolder()
  if (balls === 0) return folder
  const made = process.env.AGED_FOLDERS ? join(process.env.AGED_FOLDERS, String(balls)) : folder
  if (made === folder || !existsSync(made)) await age(made, balls)
  if (made !== folder) cpSync(made, folder, { recursive: true })
  return folder
}
