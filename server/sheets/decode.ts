import { TextDecoder } from '@exodus/bytes/encoding.js'
import { ensureString } from 'ensure-string'
import { quoted } from '../../shared/sheet/report.ts'

// Node 20's own decoder reads Windows-1252 as Latin-1, which has no ’ or Š.
Object.assign(globalThis, { TextDecoder })

/** With no encoding named, a file is Unicode or else Windows-1252. */
export const decode = (bytes: Uint8Array, encoding?: string): string => ensureString(bytes, { encoding })

const BEYOND_ASCII = /[^\p{ASCII}]/u

/** A file does not say which code page it is in, so its owner is shown what was made of its letters. */
export function codePageNote(bytes: Uint8Array, text: string): string | undefined {
  // In Unicode a letter beyond ASCII takes more than one byte.
  const at = text.length === bytes.length ? text.search(BEYOND_ASCII) : -1
  if (at < 0) return undefined
  const cells = text.slice(Math.max(0, at - 20), at + 20).split(/[\r\n\t,;"]/)
  const example = quoted(cells.find((cell) => BEYOND_ASCII.test(cell)) ?? '')
  const advice = 'save it as xlsx or UTF-8 CSV, or name its encoding: Letters at the desk, or --encoding'
  return `The file is not Unicode, and was read as Western (Windows-1252). If ${example} is misspelled, ${advice}.`
}
