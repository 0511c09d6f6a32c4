import { useMemo, useState } from 'react'
import { Link } from 'wouter'
import type { ReplyOf } from '../../../shared/api/endpoint.ts'
import { getParty } from '../../../shared/api/history.ts'
import { scoreSheetOf } from '../../../shared/history/score-sheet.ts'
import { storyOf } from '../../../shared/history/story.ts'
import { BAKER_LINE, gameOf, gamesOf } from '../../../shared/lane/game.ts'
import { everySeat } from '../../../shared/lane/lineup.ts'
import { leagueOfMatch } from '../../../shared/league/edits/league.ts'
import { Reviews } from '../../books/editing/review.tsx'
import { useRead } from '../../live/queries.ts'
import { Loaded } from '../../ui/loaded.tsx'
import { lanesOf, PartySheet } from '../../ui/party-sheet.tsx'
import { useAlley, useClock } from '../shell/alley.ts'
import { useChoices } from '../shell/use-choices.ts'
import { GuestLink } from './guest-link.tsx'
import { BowlerLink } from './links.tsx'
import { Replay } from './replay.tsx'

const FRESH_MS = 3000

function PartyLog({ log }: { log: ReplyOf<typeof getParty> }) {
  const alley = useAlley()
  const clock = useClock()
  const { number, choose } = useChoices<'game'>()
  const [isSharing, setSharing] = useState(false)
  const story = useMemo(() => storyOf(log.events), [log.events])
  const party = story.at(-1)?.party
  if (!party) return null
  const sheet = scoreSheetOf(party)
  const names = new Map(everySeat(party).map(({ id, name }) => [id, name]))
  const game = gameOf(party, number('game') ?? (party.closedAt === null ? undefined : 1)) ?? party.current
  return (
    <>
      <div className="stack no-print">
        <div className="row spread">
          <div>
            <h1>
              <bdi>{party.title || lanesOf(sheet)}</bdi>
            </h1>
            <p className="muted">
              {party.title && `${lanesOf(sheet)} · `}
              {clock.dateAndTime(party.openedAt)}
              {party.closedAt === null ? ' · still bowling' : ` to ${clock.time(party.closedAt)}`}
              {party.match && (
                <>
                  {' · '}
                  <Link href={`/leagues/${leagueOfMatch(party.match.id)}`}>League match</Link>
                </>
              )}
            </p>
          </div>
          <div className="row">
            <button type="button" className="button" onClick={() => setSharing(true)}>
              Link for the guests
            </button>
            <button type="button" className="button" onClick={() => print()}>
              Print score sheet
            </button>
          </div>
        </div>
        <div className="tabs">
          {gamesOf(party).map((one) => (
            <button
              key={one.number}
              type="button"
              aria-pressed={one === game}
              onClick={() => choose({ game: one.number })}
            >
              Game {one.number}
            </button>
          ))}
        </div>
        <Reviews>
          <Replay key={game.number} log={log} story={story} party={party} game={game} />
        </Reviews>
        <p className="row">
          <span className="muted">Their pages:</span>
          {[...names].map(([id, name]) => id !== BAKER_LINE && <BowlerLink key={id} id={id} name={name} />)}
        </p>
      </div>
      <div className="print-only">
        <PartySheet sheet={sheet} alley={alley} />
      </div>
      {isSharing && <GuestLink path={log.sheet} onClose={() => setSharing(false)} />}
    </>
  )
}

export function PartyPage({ id }: { id: number }) {
  const log = useRead(getParty, { party: id }, { everyMs: FRESH_MS })
  return <Loaded query={log}>{(reply) => <PartyLog log={reply} />}</Loaded>
}
