import { Link } from 'wouter'
import { getBowler } from '../../../shared/api/bowlers.ts'
import { findGames } from '../../../shared/api/history.ts'
import { listLeagues } from '../../../shared/api/leagues.ts'
import { upTo } from '../../../shared/lists.ts'
import { BowlerPicker } from '../../editors/bowler-picker.tsx'
import { useRead } from '../../live/queries.ts'
import { Empty } from '../../ui/empty.tsx'
import { Field, SelectField } from '../../ui/field.tsx'
import { Loaded } from '../../ui/loaded.tsx'
import { Pager } from '../../ui/pager.tsx'
import { useAlley } from '../shell/alley.ts'
import { useChoices } from '../shell/use-choices.ts'
import { GameTable } from './game-table.tsx'

const FILTERS = ['bowler', 'from', 'to', 'lane', 'league'] as const
const FRESH_MS = 5000

function ChosenBowler({ id, onClear }: { id: number; onClear(): void }) {
  const name = useRead(getBowler, { bowler: id }).data?.name ?? `No. ${id}`
  return (
    <div className="field">
      <b>Bowler</b>
      <button type="button" className="button primary" aria-label={`${name}: show all bowlers`} onClick={onClear}>
        <bdi>{name}</bdi> ×
      </button>
    </div>
  )
}

export function GameFinder() {
  const { text, number, choose } = useChoices<(typeof FILTERS)[number] | 'after'>()
  const { lanes } = useAlley()
  const leagues = useRead(listLeagues).data?.leagues ?? []
  const [bowler, after] = [number('bowler'), text('after')]
  const filter = { bowler, from: text('from'), to: text('to'), lane: number('lane'), league: number('league') }
  const found = useRead(findGames, { ...filter, after }, { keepPrevious: true, everyMs: FRESH_MS })
  const isFiltered = FILTERS.some(text)
  const narrow = (changes: Parameters<typeof choose>[0]) => choose({ ...changes, after: undefined })
  const bound = (name: (typeof FILTERS)[number]) => ({
    value: text(name) ?? '',
    onChange: ({ target }: { target: { value: string } }) => narrow({ [name]: target.value }),
  })
  function turnTo(page: string | undefined): void {
    choose({ after: page }, false)
    scrollTo(0, 0)
  }
  return (
    <>
      <search className="row bottom">
        {bowler ? (
          <ChosenBowler id={bowler} onClear={() => narrow({ bowler: undefined })} />
        ) : (
          <BowlerPicker
            label="Bowler"
            placeholder="Anyone"
            newAs={null}
            walkIns
            onPick={({ id }) => narrow({ bowler: id })}
          />
        )}
        <Field label="From" type="date" max="9999-12-31" {...bound('from')} />
        <Field label="To" type="date" max="9999-12-31" {...bound('to')} />
        <SelectField label="Lane" {...bound('lane')}>
          <option value="">Any</option>
          {upTo(lanes).map((lane) => (
            <option key={lane}>{lane}</option>
          ))}
        </SelectField>
        {leagues.length > 0 && (
          <SelectField label="League" {...bound('league')}>
            <option value="">Any, or none</option>
            {leagues.map(({ id, name, season }) => (
              <option key={id} value={id}>
                {name} {season}
              </option>
            ))}
          </SelectField>
        )}
        {isFiltered && (
          <button
            type="button"
            className="button quiet"
            onClick={() => narrow(Object.fromEntries(FILTERS.map((name) => [name, undefined])))}
          >
            Clear
          </button>
        )}
      </search>
      <Loaded query={found}>
        {({ games, next }) => (
          <>
            {games.length > 0 && <GameTable games={games} />}
            {games.length === 0 && isFiltered && (
              <Empty title="No such games">Try other dates, or clear a filter.</Empty>
            )}
            {games.length === 0 && !isFiltered && (
              <Empty title="No games yet">
                <p>
                  A game appears here as soon as its bowler finishes or leaves. Older ones can be{' '}
                  <Link href="/records">imported</Link>.
                </p>
              </Empty>
            )}
            <Pager
              steps={{
                Newest: after !== undefined && (() => turnTo(undefined)),
                Older: next !== null && (() => turnTo(next)),
              }}
            />
          </>
        )}
      </Loaded>
    </>
  )
}
