import { addDays } from 'date-fns/addDays'
import { format } from 'date-fns/format'
import { parse } from 'date-fns/parse'
import { remembering } from './remembering.ts'
import { ask, quoted } from './report.ts'
import type { Answers, Report } from './schemas.ts'

type Order = NonNullable<Answers['dates']>

/** Two-digit years fall within fifty years of this. */
const CENTURY_MIDDLE = new Date(2020, 0, 1)
const SPREADSHEET_EPOCH = new Date(1899, 11, 30)

const PATTERNS: Record<Order, string[]> = {
  mdy: ['M d yy', 'M d yyyy'],
  dmy: ['d M yy', 'd M yyyy'],
  ymd: ['yy M d'],
}
const NAMED_MONTH = ['d MMMM yy', 'd MMMM yyyy', 'MMMM d yy', 'MMMM d yyyy', 'yyyy MMMM d']

const WEEKDAY = /^(mon|tue|wed|thu|fri|sat|sun)[a-z]*\W*/
const TIME = /(t|,? +(at )?)\d{1,2}:\d\d.*$/

/** A date as its three parts, with no weekday, time of day or punctuation. */
const partsOf = (text: string) =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(WEEKDAY, '')
    .replace(TIME, '')
    .replace(/(\d)(st|nd|rd|th)\b/, '$1')
    .replace(/\bsept\b/, 'sep')
    .replace(/[^a-z\d]+/g, ' ')
    .trim()

function candidates(text: string, order: Order): Date[] {
  if (/^[2-6]\d{4}(\.\d+)?$/.test(text)) return [addDays(SPREADSHEET_EPOCH, Math.floor(Number(text)))]
  const parts = partsOf(text)
  const patterns = /[a-z]/.test(parts) ? NAMED_MONTH : /^\d{4}/.test(parts) ? ['yyyy M d', 'yyyyMMdd'] : PATTERNS[order]
  return /^\d{8}$|^\w+ \w+ \w\w+$|^\d{4} \w+ \d$/.test(parts)
    ? patterns.map((p) => parse(parts, p, CENTURY_MIDDLE))
    : []
}

function dayOf(text: string, order: Order): string | null {
  const date = candidates(text, order).find((date) => date.getFullYear() >= 1900 && date.getFullYear() < 2200)
  return date ? format(date, 'yyyy-MM-dd') : null
}

const spelled = (day: string) => format(parse(day, 'yyyy-MM-dd', CENTURY_MIDDLE), 'd MMMM yyyy')

const ORDER_NAMES: Record<Order, string> = { mdy: 'Month first', dmy: 'Day first', ymd: 'Year first' }

/** A file has one order of day and month: the one that reads the most of its dates. If two do, it is asked for. */
export function dateReader(texts: Set<string>, answers: Answers, report: Report): (text: string) => string | null {
  const dates = [...texts]
  const mayStartWithYear = dates.some((text) => /^\d\d-\d\d-\d\d\b/.test(text))
  const orders: Order[] = answers.dates ? [answers.dates] : mayStartWithYear ? ['mdy', 'dmy', 'ymd'] : ['mdy', 'dmy']
  const readings = orders.map((order) => {
    const read = remembering((text) => dayOf(text, order))
    return { order, read, count: dates.filter(read).length }
  })
  const best = readings.reduce((most, reading) => (reading.count > most.count ? reading : most))
  const level = readings.filter(({ count }) => count === best.count)
  const open = dates.find(
    (text) => level.every(({ read }) => read(text)) && level.some(({ read }) => read(text) !== best.read(text)),
  )
  if (open) {
    ask(report, {
      about: 'dates',
      text: `The dates can be read more than one way. Which day is ${quoted(open)}?`,
      choices: level.map(({ order, read }) => ({
        value: order,
        label: `${ORDER_NAMES[order]}: ${spelled(read(open) ?? '')}`,
      })),
    })
  }
  return best.read
}
