import { between, bowlAt } from '../../server/demo/simulator.ts'
import { readBall } from '../../shared/scoring/ball.ts'
import { nextRack } from '../../shared/scoring/rack.ts'

/** One game of a party, as the balls in the order that they are bowled. `seat` counts from 0. */
export function gameOf(random, players) {
  const rolls = []
  for (let frame = 1; frame <= 10; frame++) {
    players.forEach((player, seat) => {
      const balls = []
      for (let rack = nextRack(balls, frame); rack; rack = nextRack(balls, frame)) {
        const { value } = readBall(rack, bowlAt(rack, player, random))
        balls.push(value.foul ? value : { pins: value.pins })
        rolls.push({ seat, frame, ball: balls.length, pins: value.pins, foul: value.foul })
      }
    })
  }
  return rolls
}

/** A lane's commands without end: party after party of four bowlers opens, bowls three games and leaves. */
export function* laneScript(random) {
  for (;;) {
    const players = ['Ann', 'Bo', 'Cy', 'Di'].map((name) => ({ name, average: between(random, 110, 210) }))
    yield { type: 'open', bowlers: players.map(({ name }) => ({ name })) }
    for (let game = 1; game <= 3; game++) {
      for (const roll of gameOf(random, players)) yield { type: 'roll', game, ...roll }
      yield game < 3 ? { type: 'nextGame', after: game } : { type: 'close' }
    }
  }
}

/** A step of a script as a console sends it, given what the console shows. */
export function commandFor(step, { lane, epoch, party }, id) {
  if (step.type === 'open') return { ...step, id, lane, epoch }
  if (step.type !== 'roll') return { ...step, id, lane, epoch, party: party.id }
  const { game, seat, frame, ball, pins, foul } = step
  const at = { party: party.id, game, bowler: party.bowlers[seat].id, frame, ball }
  return foul
    ? { type: 'roll', id, lane, epoch, party: party.id, foul, at }
    : { type: 'roll', id, lane, epoch, party: party.id, pins, at }
}
