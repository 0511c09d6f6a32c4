// Sizes are in rem, of which a television's screen is 50 by 28.125.
const HEIGHT = 27.1
const HEADING = 2.4
const BAND = 3.9

/** The heights of what comes and goes above and below the scorecards. */
export const STRIPS = { trouble: 2.05, message: 2.6, longMessage: 3.2, match: 5.15 }

/** A scorecard's header row and each bowler's row, in its own em. */
const HEAD_EM = 2
const ROW_EM = { least: 3.45, most: 6 }

/** Two parties stand side by side, with five frames each, if one above the other they would be smaller than this. */
const LEAST_STACKED_FONT = 0.7

const sum = (sizes: readonly number[]) => sizes.reduce((total, size) => total + size, 0)

interface Fit {
  sideBySide: boolean
  font: number
  name: number
  row: number
  /** The font size of the band under the scorecards, which takes the height that they leave. */
  band: number
}

/** Sizes that fill the screen, given each scorecard's rows, and the strips that are showing. */
export function fit(cards: readonly number[], strips: readonly number[]): Fit {
  const height = HEIGHT - BAND - sum(strips)
  const total = sum(cards)
  const sideBySide =
    cards.length > 1 && (height - 2 * HEADING) / (2 * HEAD_EM + total * ROW_EM.least) < LEAST_STACKED_FONT
  const [stacked, rows] = sideBySide ? [1, Math.max(...cards)] : [cards.length, total]
  const room = height - stacked * HEADING
  const widest = sideBySide ? 0.85 : 1
  const font = Math.min(widest, room / (stacked * HEAD_EM + rows * ROW_EM.least))
  const forRows = room - stacked * HEAD_EM * font
  const row = Math.min(ROW_EM.most * font, forRows / rows)
  const band = Math.min(cards.length > 1 ? 1.15 : 2.1, (BAND + forRows - row * rows) / BAND)
  const name = Math.min(1.7 * font, sideBySide ? 1.1 : 1.4)
  return { sideBySide, font, name, row, band }
}
