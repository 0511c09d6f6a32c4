import { useQueryClient } from '@tanstack/react-query'
import { editLeague, previewLeagueEdits } from '../../../shared/api/leagues.ts'
import type { EditRequest } from '../../../shared/league/edit-schemas.ts'
import { call } from '../../live/call.ts'
import { useAction } from '../../ui/use-action.ts'
import { useLeague } from '../league-context.ts'
import { useReview } from './review.tsx'

interface EditOptions {
  /** Whether to show the change first. By default, only if it moves a figure of a season under way. */
  review?: boolean
  warning?: string
  onSaved?(): void
}

/** Makes edits to the open season, once whoever keeps it has seen what they would change. */
export function useEdits() {
  const { id: league, revision, latestWeek } = useLeague()
  const queries = useQueryClient()
  const ask = useReview()
  const { run, busy, error } = useAction()

  async function toReview(edits: EditRequest[], review?: boolean) {
    if (!(review ?? latestWeek > 0)) return null
    const outcome = await call(previewLeagueEdits, { league, edits })
    return (review ? outcome.lines : outcome.effects).length > 0 ? outcome : null
  }

  async function make(edits: EditRequest[], options: EditOptions) {
    const outcome = await toReview(edits, options.review)
    const reason = outcome ? await ask({ outcome, warning: options.warning, asksWhy: true }) : ''
    if (reason === null) return
    // What was shown holds only for the books as they then were.
    await call(editLeague, { league, edits, reason, revision: outcome ? revision : undefined })
    await queries.invalidateQueries()
    // The server's own word of the change may have started a newer reading meanwhile.
    await queries.refetchQueries({ fetchStatus: 'fetching' }, { cancelRefetch: false })
    options.onSaved?.()
  }

  // The buttons stay enabled meanwhile, so that they keep the focus.
  const save = (edits: EditRequest[] | (() => Promise<EditRequest[]>), options: EditOptions = {}) =>
    void (busy || run(async () => make(Array.isArray(edits) ? edits : await edits(), options)))
  return { save, busy, error }
}
