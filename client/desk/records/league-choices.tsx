import { MAX_NAME_LENGTH } from '../../../shared/lane/limits.ts'
import type { Preview } from '../../../shared/sheet/import-schemas.ts'
import { Check, Field } from '../../ui/field.tsx'
import { pointsText } from '../../ui/points.ts'
import { Table } from '../../ui/table.tsx'
import { LeagueRules } from './league-rules.tsx'
import type { Choosing } from './names-in-doubt.tsx'

function Standings({ teams }: Pick<NonNullable<Preview['league']>, 'teams'>) {
  const hasUnearned = teams.some(({ unearned }) => unearned > 0)
  return (
    <Table
      caption="The standings would be"
      columns={[
        { title: 'Team', holds: 'text', cell: ({ place, team }) => `${place}. ${team}` },
        { title: 'Won', cell: ({ won }) => pointsText(won) },
        { title: 'Lost', cell: ({ lost }) => pointsText(lost) },
        { title: 'Unearned', hidden: !hasUnearned, cell: ({ unearned }) => pointsText(unearned) },
      ]}
      rows={teams}
      keyOf={({ id }) => id}
    />
  )
}

export function LeagueChoices({ league, choices, onChoose }: Choosing & Pick<Preview, 'league'>) {
  const isLeague = choices.as !== 'history'
  return (
    <section className="card columns">
      <div className="stack">
        <h2>The sheet has teams</h2>
        <fieldset className="row choices">
          <legend>Bring it in as</legend>
          <Check
            type="radio"
            name="as"
            label="A league's season"
            checked={isLeague}
            onChange={() => onChoose({ as: 'league' })}
          />
          <Check
            type="radio"
            name="as"
            label="Bowlers' history only"
            checked={!isLeague}
            onChange={() => onChoose({ as: 'history', rules: undefined })}
          />
        </fieldset>
        {isLeague && (
          <>
            <Field
              label="League name"
              maxLength={MAX_NAME_LENGTH}
              placeholder={league?.name}
              defaultValue={choices.leagueName}
              onChange={({ target }) => onChoose({ leagueName: target.value.trim() || undefined })}
            />
            <LeagueRules onRules={(rules) => onChoose({ rules })} />
          </>
        )}
      </div>
      {isLeague && league && <Standings teams={league.teams} />}
    </section>
  )
}
