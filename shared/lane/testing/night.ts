import fc from 'fast-check'

/** Random numbers that `intentFrom` turns into a command which mostly fits the lane as it then stands. */
export const dice = fc.array(fc.noBias(fc.nat(9999)), { minLength: 8, maxLength: 8 })

export const nights = (commands) => fc.array(dice, { minLength: commands, maxLength: commands })

const LEAGUE = { absentScore: 143, vacancy: { score: 120, handicap: 90 } }

export function intentFrom([a, b, c, d, e, f, g, h], views) {
  const pick = (list, die) => list[die % list.length]
  const { lane, party } = pick(views, a)
  const to = pick(views, c).lane
  const entrant = (die) => ({
    name: `Bowler ${die}`,
    ...pick([{}, {}, { noTap: 8 }, { bumpers: true }, { handicap: 20 }, { league: LEAGUE }], die),
  })
  const style = pick(['standard', 'standard', 'standard', '3-6-9', 'baker'], d)
  if (!party) {
    const match = e % 5 === 0 ? { match: { id: 1, team: lane } } : {}
    const open = { type: 'open', bowlers: [f, g, h].slice(e % 3).map(entrant), style, title: `Party ${h}`, ...match }
    return { lane, ...(b % 4 === 0 ? { type: 'reopen', closed: 1 + (c % 3) } : open) }
  }
  const ids = [...party.bowlers, ...party.lineup].map(({ id }) => id)
  const [bowler, other] = [pick(ids, d), pick(ids, e) || 1]
  const seat = bowler || 1
  const frame = 1 + (f % (party.up?.frame ?? 10))
  const game = 1 + (g % party.game)
  const ball = (die) =>
    pick(
      [
        { pins: 10 },
        { pins: 10 },
        { pins: die % 11 },
        { pins: die % 4 },
        { pins: die % 3 },
        { standing: [7, 10] },
        { standing: [] },
        { foul: true },
        { pins: 8, split: true },
      ],
      die,
    )
  const balls = [g, h, c].slice(f % 4).map(ball)
  if (b % 100 < 65)
    return {
      lane,
      ...(party.up ? { type: 'roll', ...ball(c) } : { type: pick(['nextGame', 'nextGame', 'close', 'undo'], c) }),
    }
  const others = [
    { type: 'roll', ...ball(c), at: { game, bowler, frame, ball: 1 + (h % 2) } },
    { type: 'undo' },
    { type: 'undo' },
    { type: 'correct', game, bowler, frame, balls },
    { type: 'correct', bowler, frame, balls },
    { type: 'enter', bowler, frames: Array(frame).fill([ball(h)]) },
    { type: 'reassign', bowler, frame, to: other, swap: h % 2 === 0, ball: 1 + (g % 2) },
    { type: 'add', bowler: entrant(h), join: pick(['catchUp', 'currentFrame', 'nextGame'], g) },
    { type: 'add', bowler: { id: 1 + (h % 3) } },
    { type: 'rename', bowler: seat, name: `Renamed ${h}` },
    { type: 'reorder', order: party.lineup.map(({ id }) => id).reverse() },
    { type: 'skip', bowler: seat, skipped: h % 3 === 0 },
    { type: 'remove', bowler: seat },
    { type: 'setBowler', bowler: seat, noTap: pick([null, 7, 9], g), bumpers: h % 2 === 0, handicap: f % 50 },
    { type: 'attend', bowler: seat, as: pick(['absent', 'vacant', 'late', 'present'], g) },
    { type: 'substitute', bowler: seat, by: entrant(h) },
    { type: 'setStyle', style },
    { type: 'practice', on: h % 9 === 0 },
    { type: 'extend', minutes: 30 },
    { type: 'move', to },
    { type: 'moveBowler', bowler: seat, to },
    { type: pick(['nextGame', 'close'], g) },
  ]
  return { lane, ...pick(others, b >> 2) }
}
