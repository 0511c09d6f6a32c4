import { useState } from 'react'
import { Link, Redirect, Route, Router, Switch } from 'wouter'
import { getLeague, listLeagues } from '../../../shared/api/leagues.ts'
import { KeptSeason } from '../../books/keeping/kept-season.tsx'
import { SeasonList } from '../../books/season-list.tsx'
import { useBooks } from '../../books/use-books.ts'
import { Empty } from '../../ui/empty.tsx'
import { Loaded } from '../../ui/loaded.tsx'
import { BallCorrection, type FrameToCorrect } from './ball-correction.tsx'
import { NewLeague } from './new-league.tsx'
import { SeasonCard } from './season-card.tsx'
import { PublishCard, SecretaryCard } from './sharing-cards.tsx'

function Leagues() {
  const list = useBooks(listLeagues)
  return (
    <>
      <header className="row">
        <h1 className="grow">Leagues</h1>
        <Link href="~/desk/records" className="button">
          Import a season
        </Link>
        <Link href="/new" className="button primary">
          New league
        </Link>
      </header>
      <Loaded query={list}>
        {({ leagues }) =>
          leagues.length > 0 ? (
            <SeasonList leagues={leagues} isKeeper />
          ) : (
            <Empty title="No leagues yet">
              A new league takes a name, its teams and a first night. Or import last season's spreadsheet, and start the
              next season from it.
            </Empty>
          )
        }
      </Loaded>
    </>
  )
}

function DeskSeason({ id }: { id: number }) {
  const season = useBooks(getLeague, { league: id })
  const [correcting, setCorrecting] = useState<FrameToCorrect | null>(null)
  const settings = (
    <>
      <PublishCard />
      <SecretaryCard />
      <SeasonCard />
    </>
  )
  return (
    <Loaded query={season}>
      {(league) => (
        <KeptSeason
          league={league}
          home="/desk/leagues"
          actions={
            !league.closed && (
              <Link href={`~/desk/night/${id}`} className="button small accent">
                League night
              </Link>
            )
          }
          settings={settings}
          onFrame={(card, frame) => setCorrecting({ card, frame })}
        >
          {correcting && <BallCorrection {...correcting} onClose={() => setCorrecting(null)} />}
        </KeptSeason>
      )}
    </Loaded>
  )
}

export default function LeaguesPage() {
  return (
    <Router base="/leagues">
      <Switch>
        <Route path="/" component={Leagues} />
        <Route path="/new" component={NewLeague} />
        <Route path="/:id" nest>
          {({ id }) =>
            Number(id) > 0 ? <DeskSeason key={id} id={Number(id)} /> : <Redirect to="~/desk/leagues" replace />
          }
        </Route>
      </Switch>
    </Router>
  )
}
