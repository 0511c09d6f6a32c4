export const MAX_GAMES_PER_NIGHT = 24

/** The most that one season at the desk holds. */
export const MAX_TEAMS = 128
export const MAX_WEEKS = 156
export const MAX_MEMBERS = 2000
export const MAX_RULINGS = 2000
