import { figure, plural } from '../counts.ts'
import type { PastImport, Progress } from './import-schemas.ts'

const WORDS: Record<Progress['stage'], [doing: string, unit: string]> = {
  reading: ['Reading the file', 'row'],
  checking: ['Checking the scores', 'row'],
  matching: ['Matching them with the records', 'row'],
  saving: ['Saving', 'game'],
  removing: ['Taking back', 'game'],
}

export function progressText({ stage, done, total }: Progress): string {
  const [doing, unit] = WORDS[stage]
  if (total) return `${doing}: ${Math.floor((done / total) * 100)}% of ${plural(total, unit)}`
  return done > 0 ? `${doing}: ${plural(done, unit)}` : `${doing}…`
}

export const importedText = (sizes: Pick<PastImport, 'games' | 'bowlers' | 'newBowlers'>, verb = 'Imported'): string =>
  `${verb} ${plural(sizes.games, 'game')} of ${plural(sizes.bowlers, 'bowler')}, ${sizes.newBowlers ? figure(sizes.newBowlers) : 'none'} of them new.`
