export { applyPatch } from './lane/patch.ts'
export type { Patch, View } from './lane/view-schemas.ts'
export type { BowlerStanding, Standings, TeamStanding } from './league/result-schemas.ts'
export { DEFAULT_RULES } from './league/rules.ts'
export type { LeagueScore, Rules, Season } from './league/schemas.ts'
export { type StandingsOptions, standings } from './league/standings.ts'
export type { NotationCode, NotationFault } from './notation/fault.ts'
export { makeGame } from './notation/make.ts'
export type { Notation } from './notation/mark.ts'
export {
  MAX_GAME_LENGTH,
  type NotationChoice,
  type ParsedGame,
  parseGame,
  type ScoredGame,
  scoreGame,
} from './notation/parse.ts'
export type { Result } from './result.ts'
export { addBall, type BallEntry, type BallFault, nextPlace } from './scoring/ball.ts'
export { explainFrames } from './scoring/explain.ts'
export { STANDARD, THREE_SIX_NINE } from './scoring/format.ts'
export { legalPins, type Rack } from './scoring/rack.ts'
export type { Ball, Format, Frame, Frames, Score } from './scoring/schemas.ts'
export { scoreFrames } from './scoring/score.ts'
export { isSplit } from './scoring/split.ts'
