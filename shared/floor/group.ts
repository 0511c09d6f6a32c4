const LIST_MARK = /^(?:\d+[.)]|[-*•])\s+/

/** A name a line. Only a list on one line is split at its commas, so that "Lee, Ann" in a column stays one name. */
function namesIn(lines: string[], isOneLine: boolean): string[] {
  return (isOneLine ? lines.flatMap((line) => line.split(/[,;\t、，،]/)) : lines)
    .map((name) => name.replace(/\s+/g, ' ').trim().replace(LIST_MARK, '').replace(/[,;]$/, ''))
    .filter(Boolean)
}

/**
 * Deals a pasted list to lanes, in order and as evenly as it goes. If empty lines part it into one block for each
 * lane, the blocks are kept as they are.
 */
export function dealNames(text: string, lanes: number): string[][] {
  const paragraphs = text
    .trim()
    .split(/\n\s*\n/)
    .map((paragraph) => paragraph.split('\n'))
  const isOneLine = paragraphs.every((lines) => lines.length === 1)
  const blocks = paragraphs.map((lines) => namesIn(lines, isOneLine))
  if (blocks.length === lanes) return blocks
  const names = blocks.flat()
  const start = (lane: number) => lane * Math.floor(names.length / lanes) + Math.min(lane, names.length % lanes)
  return Array.from({ length: lanes }, (_, lane) => names.slice(start(lane), start(lane + 1)))
}
