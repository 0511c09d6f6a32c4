// Sizes are in rem, of which a television's screen is 50 by 28.125.
const HEIGHT = 27.1
const HEADING = 2.4
const BAND = 3.9

/** A scorecard's header row and each bowler's row, in its own em. */
const HEAD_EM = 2
const ROW_EM = { least: 3.45, most: 5.6 }

/** Two parties with more bowlers than this between them stand side by side, with five frames each. */
const MOST_STACKED = 6

export interface Fit {
  sideBySide: boolean
  font: number
  row: number
  /** The font size of the band under the scorecards, which takes the height that they leave. */
  band: number
}

/** Sizes that fill the screen, given each scorecard's rows, and how many more headings need a line. */
export function fit(cards: readonly number[], moreHeadings: number): Fit {
  const total = cards.reduce((sum, rows) => sum + rows, 0)
  const sideBySide = cards.length > 1 && total > MOST_STACKED
  const [stacked, rows] = sideBySide ? [1, Math.max(...cards)] : [cards.length, total]
  const room = HEIGHT - (stacked + moreHeadings) * HEADING - BAND
  const widest = sideBySide ? 0.95 : 1.1
  const font = Math.min(widest, room / (stacked * HEAD_EM + rows * ROW_EM.least))
  const forRows = room - stacked * HEAD_EM * font
  const row = Math.min(ROW_EM.most * font, forRows / rows)
  const band = Math.min(cards.length > 1 ? 1.1 : 2, (BAND + forRows - row * rows) / BAND)
  return { sideBySide, font, row, band }
}
