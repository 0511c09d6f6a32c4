export const MAX_LANES = 256
export const MAX_BOWLERS = 24
export const MAX_NAME_LENGTH = 60

/** Undo reaches back through this many earlier games, and this many steps in each. */
export const UNDO_GAMES = 3
export const UNDO_STEPS = 1000
