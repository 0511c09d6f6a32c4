import { isBye } from '../league/names.ts'
import { isBlank } from './game-cell.ts'
import { untagged } from './names.ts'

const SUM_WORD = /^((sub)?totals?|sum|average|avg|handicap|hdcp|hcp|scratch|points)$/
const SUM_QUALIFIER = /^(grand|team|sub|week|weekly|season|series|game|pins|won|with|w|plus|incl|\d+)$/

/** "Team total", "Total w/ Hdcp", "Points won": a label made of a recap sheet's own words and no others. */
export function isSumLabel(text: string): boolean {
  if (untagged(text) !== text) return false
  const words = text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []
  const others = words.filter((word) => !SUM_WORD.test(word))
  return /^team$/i.test(text) || (others.length < words.length && others.every((word) => SUM_QUALIFIER.test(word)))
}

/** "Splits total". Where a bowler's name could stand, that is not enough to pass a row over. */
export const NAMED_TOTAL = /\btotals?\W*$|^totals?\b/i

export const NOBODY = /^(vacant|vacancy)$/i

export const SUBSTITUTE_MARK = /(?<=.) ?\((s|sub\.?|substitute)\)$/i

/** A name that the reader would take for something other than a name. */
export const isSheetWord = (name: string): boolean =>
  isSumLabel(name) ||
  isBye(name) ||
  isBlank(name) ||
  [NAMED_TOTAL, NOBODY, SUBSTITUTE_MARK, /^#/].some((word) => word.test(name))
