export const MAX_TEXT_LENGTH = 200
export const MAX_HOLDS = 500
export const MAX_WAITING = 100
export const MAX_MESSAGES = 300
