const FRACTIONS = ['', '¼', '½', '¾']

/** Points as a standing sheet writes them: 11½. */
export function pointsText(points: number): string {
  const fraction = FRACTIONS[(points % 1) * 4]
  if (fraction === undefined) return String(points)
  return `${points > 0 && points < 1 ? '' : Math.floor(points)}${fraction}`
}
