import { type ListedBowler, searchBowlers } from '../../../shared/api/bowlers.ts'
import { plainName } from '../../../shared/history/names.ts'
import { call } from '../../live/call.ts'
import { useLink } from '../../live/hooks.ts'
import { useLeague } from '../league-context.ts'
import type { RosterLine } from './roster-draft.ts'

/** Who a name typed on a roster might be. The desk knows all on file, and a secretary only the league's own. */
export function useNamesakes() {
  const { bowlers } = useLeague()
  const members = bowlers.map(({ id, name }): ListedBowler => ({ id, name, onFile: true, lastBowled: null }))
  const among = useLink().hello?.you.role === 'desk' ? undefined : members

  /** `presumed` is the one bowler of that name, unless they have a place in the league that they would lose. */
  async function lookUp(name: string) {
    const known = among ?? (await call(searchBowlers, { name, limit: 100 })).bowlers
    const namesakes = known.filter((bowler) => plainName(bowler.name) === plainName(name))
    const [first, second] = namesakes
    const isInDoubt = second !== undefined || members.some(({ id }) => id === first?.id)
    return { namesakes, isInDoubt, presumed: isInDoubt ? undefined : first?.id }
  }

  async function settle(line: RosterLine): Promise<RosterLine> {
    if (line.who !== 'typed') return line
    const { isInDoubt, presumed } = await lookUp(line.name)
    if (isInDoubt) throw new Error(`Choose which ${line.name} this is, or someone new of that name.`)
    return { ...line, id: presumed }
  }

  return { among, lookUp, settle }
}
