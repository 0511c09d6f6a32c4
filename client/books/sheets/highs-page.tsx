import { getHighs } from '../../../shared/api/league-reports.ts'
import { plural } from '../../../shared/counts.ts'
import { Empty } from '../../ui/empty.tsx'
import { Loaded } from '../../ui/loaded.tsx'
import { useLeague } from '../league-context.ts'
import { useBooks } from '../use-books.ts'
import { HighTable, listTitle } from './high-lists.tsx'
import { Sheet, useAsOf } from './sheet.tsx'

export function HighsPage() {
  const { week, picker } = useAsOf()
  const highs = useBooks(getHighs, { league: useLeague().id, week })
  return (
    <Sheet title="High scores" week={highs.data?.week} controls={picker}>
      <Loaded query={highs}>
        {({ lists, gamesNeeded, gamesSoFar, week: asOf }) => {
          const filled = lists.filter(({ entries }) => entries.length > 0)
          if (filled.length === 0) return <Empty title="No high scores yet">They start with the first game.</Empty>
          return (
            <>
              <p className="muted">
                A season prize needs {gamesNeeded} of the {plural(gamesSoFar, 'game')} so far.
              </p>
              <div className="three-up">
                {filled.map((list) => (
                  <HighTable key={listTitle(list)} list={list} asOf={asOf} />
                ))}
              </div>
            </>
          )
        }}
      </Loaded>
    </Sheet>
  )
}
