export const MAX_LANES = 256
export const MAX_BOWLERS = 24
export const MAX_NAME_LENGTH = 60

/** The most that a party can buy at one time. */
export const MOST_BOUGHT = { games: 999, minutes: 1440 }

/** Undo reaches back through this many earlier games, and this many steps in each. */
export const UNDO_GAMES = 3
export const UNDO_STEPS = 1000
