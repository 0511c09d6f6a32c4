import { ok } from '../../result.ts'
import type { Edit, EditOf, Recruit } from '../edit-schemas.ts'
import { calendarEditors } from './calendar.ts'
import { type Edited, type Editors, type KeptLeague, refuse } from './league.ts'
import { paperEditors } from './paper.ts'
import { rosterEditors } from './rosters.ts'
import { rulingEditors } from './rulings.ts'

const EDITORS: Editors<Edit['type']> = {
  ...rosterEditors,
  ...calendarEditors,
  ...paperEditors,
  ...rulingEditors,
  rename: (league, { name = league.name, season = league.seasonName }) => ok({ ...league, name, seasonName: season }),
  publish: (league, { published }) => ok({ ...league, published }),
  close: (league, { closed }) =>
    closed && league.facts.matches.some((match) => match.inPlay)
      ? refuse('A match of this season is on the lanes. Close those lanes first.')
      : ok({ ...league, closed }),
}

export const isForDeskAlone = ({ type }: Edit): boolean => type === 'publish' || type === 'close'

export const SEASON_CLOSED = 'This season is closed. The desk can reopen it.'

const applyEdit = <Type extends Edit['type']>(league: KeptLeague, type: Type, edit: EditOf<Type>): Edited =>
  EDITORS[type](league, edit)

/** A league after these edits, or why one of them cannot be made. Every bowler in them has an id by now. */
export function applyEdits(league: KeptLeague, edits: readonly Edit[]): Edited {
  return edits.reduce((edited: Edited, edit) => {
    if (!edited.ok) return edited
    if (edited.value.closed && !isForDeskAlone(edit)) return refuse(SEASON_CLOSED, 'SEASON_CLOSED')
    return applyEdit(edited.value, edit.type, edit)
  }, ok(league))
}

/** The bowlers that an edit puts on a roster. */
export const recruitsOf = (edit: Edit): Recruit[] =>
  edit.type === 'bowler' ? [edit.bowler] : 'bowlers' in edit ? (edit.bowlers ?? []) : []

/** Whatever in an edit names a bowler by id. */
export function bowlerMentions(edit: Edit): { bowler: number | null }[] {
  if (edit.type === 'scores') return edit.scores
  if (edit.type === 'ruling' && edit.ruling.type === 'average') return [edit.ruling]
  return edit.type === 'removeBowler' ? [edit] : []
}
