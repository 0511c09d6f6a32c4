import { useState } from 'react'
import { Link, useLocation } from 'wouter'
import { createBowler, type ListedBowler, searchBowlers } from '../../../shared/api/bowlers.ts'
import { MAX_NAME_LENGTH } from '../../../shared/lane/limits.ts'
import { useRead, useWrite } from '../../live/queries.ts'
import { Empty } from '../../ui/empty.tsx'
import { Check, Field } from '../../ui/field.tsx'
import { Loaded } from '../../ui/loaded.tsx'
import { Pager } from '../../ui/pager.tsx'
import { useClock } from '../shell/alley.ts'
import { NameDialog } from './name-dialog.tsx'

const PAGE = 60

function Entry({ id, name, onFile, lastBowled }: ListedBowler) {
  const { day } = useClock()
  return (
    <li>
      <Link href={`/bowlers/${id}`} className="card bowler-entry">
        <span className="row spread">
          <bdi className="grow truncate">{name}</bdi>
          {onFile ? <small>No. {id}</small> : <span className="badge">Walk-in</span>}
        </span>
        <small>{lastBowled ? `Last bowled ${day(lastBowled)}` : 'No dated games'}</small>
      </Link>
    </li>
  )
}

export function Directory() {
  const [search, setSearch] = useState({ name: '', walkIns: false, offset: 0 })
  const [isAdding, setAdding] = useState(false)
  const [, navigate] = useLocation()
  const { name, walkIns, offset } = search
  const found = useRead(searchBowlers, { ...search, limit: PAGE }, { keepPrevious: true })
  const add = useWrite(createBowler, ({ id }) => navigate(`/bowlers/${id}`))
  const turn = (by: number) => () => setSearch({ ...search, offset: offset + by })
  return (
    <>
      <div className="row spread">
        <h1>Bowlers</h1>
        <button type="button" className="button primary" onClick={() => setAdding(true)}>
          Add a bowler
        </button>
      </div>
      <search className="row bottom">
        <Field
          label="Find a bowler"
          type="search"
          size={32}
          maxLength={MAX_NAME_LENGTH}
          value={name}
          onChange={({ target }) => setSearch({ walkIns, name: target.value, offset: 0 })}
        />
        <Check
          label="Walk-ins too"
          checked={walkIns}
          onChange={() => setSearch({ name, walkIns: !walkIns, offset: 0 })}
        />
      </search>
      <Loaded query={found}>
        {({ bowlers, more }) =>
          bowlers.length === 0 ? (
            <Empty title={name ? 'Nobody by that name' : 'Nobody is on file yet'}>
              {name
                ? 'Add them, or look among the walk-ins.'
                : 'Bowlers go on file when they join a league, are imported, or are added here.'}
            </Empty>
          ) : (
            <>
              <ul className="plain grid directory" aria-label="Bowlers">
                {bowlers.map((bowler) => (
                  <Entry key={bowler.id} {...bowler} />
                ))}
              </ul>
              <Pager steps={{ Previous: offset > 0 && turn(-PAGE), Next: more && turn(PAGE) }} />
            </>
          )
        }
      </Loaded>
      {isAdding && (
        <NameDialog
          title="Add a bowler"
          action="Put on file"
          bowler={{ name }}
          onSave={(typed) => add.mutateAsync({ name: typed })}
          onClose={() => setAdding(false)}
        />
      )}
    </>
  )
}
