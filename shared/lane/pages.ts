/** Lanes as a path writes them: 7, or 7-8. */
const span = (lanes: readonly number[]) => lanes.join('-')

export const overheadPage = (lanes: readonly number[]): string => `/lanes/${span(lanes)}`

export const consolePage = (lanes: readonly number[]): string => `${overheadPage(lanes)}/score`

export const lanesTitle = (lanes: readonly number[]): string =>
  `${lanes.length > 1 ? 'Lanes' : 'Lane'} ${lanes.join('–')}`

/** The one or two lanes of an overhead's or a console's path; none if it names none. */
export const lanesOfPage = (path: string): number[] =>
  /^\/lanes\/(\d+(?:-\d+)?)(?:\/|$)/.exec(path)?.[1]?.split('-').map(Number) ?? []
