import type { Frame } from '../scoring/schemas.ts'

export const sameList = <Item>(a: readonly Item[] | null | undefined, b: readonly Item[] | null | undefined) =>
  a === b || (!!a && !!b && a.length === b.length && a.every((item, index) => item === b[index]))

export const sameFrame = (a: Frame, b: Frame | undefined) =>
  a.runningTotal === b?.runningTotal &&
  a.value === b.value &&
  a.bonus === b.bonus &&
  a.split === b.split &&
  sameList(a.marks, b.marks) &&
  sameList(a.circled, b.circled)
