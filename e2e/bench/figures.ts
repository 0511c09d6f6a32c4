import { readFileSync } from 'node:fs'
import { cpus, totalmem } from 'node:os'

export function percentile(values, share) {
  const sorted = Float64Array.from(values).sort()
  return sorted[Math.min(sorted.length - 1, Math.floor(sorted.length * share))]
}

export const median = (values) => percentile(values, 0.5)

/** The median of each field over some runs. */
export const medians = (runs) =>
  Object.fromEntries(Object.keys(runs[0]).map((field) => [field, median(runs.map((run) => run[field]))]))

const rounded = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 }).format

export const times = (ratio) => `${ratio.toFixed(2)}x`

/** Prints rows as a Markdown table. */
export function printTable(title, rows) {
  const head = Object.keys(rows[0])
  const cells = rows.map((row) =>
    head.map((name) => (typeof row[name] === 'number' ? rounded(row[name]) : (row[name] ?? ''))),
  )
  const widths = head.map((name, column) => Math.max(name.length, ...cells.map((row) => row[column].length)))
  const line = (row) => `| ${row.map((cell, column) => cell.padEnd(widths[column])).join(' | ')} |`
  console.log(
    [`\n${title}\n`, line(head), line(widths.map((width) => '-'.repeat(width))), ...cells.map(line)].join('\n'),
  )
}

export const hardware = () =>
  `${cpus().length} x ${cpus()[0].model}, ${Math.round(totalmem() / 2 ** 30)} GB, ${process.platform}, Node ${process.versions.node}`

/** A process's memory now and at its peak, in MB, and the CPU seconds that it has used. Linux only. */
export function usageOf(pid) {
  const status = readFileSync(`/proc/${pid}/status`, 'utf8')
  const megabytes = (field) => Number(new RegExp(`${field}:\\s+(\\d+)`).exec(status)[1]) / 1024
  const [user, system] = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1].split(' ').slice(11, 13).map(Number)
  return { memory: megabytes('VmRSS'), peak: megabytes('VmHWM'), cpu: (user + system) / 100 }
}

export async function timed(work) {
  const start = performance.now()
  await work()
  return performance.now() - start
}

/** The median milliseconds of work on each of two things. They take turns, so that noise falls on both. */
export async function sideBySide(pair, work, { runs = 15, warmUps = 3 } = {}) {
  const taken = [[], []]
  for (let run = -warmUps; run < runs; run++) {
    for (const side of [0, 1]) taken[side][Math.max(0, run)] = await timed(() => work(pair[side]))
  }
  return taken.map(median)
}

/** Reads a reply to its end, and keeps none of it. */
export async function fetched(client, endpoint, input) {
  const response = await client.request(endpoint, input)
  if (!response.ok) throw new Error(`${endpoint.path}: ${await response.text()}`)
  await response.body.pipeTo(new WritableStream())
}
