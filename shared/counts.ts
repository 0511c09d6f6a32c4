/** 1,250. */
export const figure = (count: number): string => count.toLocaleString('en')

/** "1 game", "1,250 games", "2 parties". */
export const plural = (count: number, one: string, many = `${one}s`): string =>
  `${figure(count)} ${count === 1 ? one : many}`
