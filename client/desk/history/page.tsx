import './history.css'
import { Link, useRoute } from 'wouter'
import { listNominees } from '../../../shared/api/honours.ts'
import { useRead } from '../../live/queries.ts'
import { GameFinder } from './game-finder.tsx'
import { HonourRoll } from './honour-roll.tsx'
import { PartyPage } from './party-page.tsx'

function Lists({ isHonours }: { isHonours: boolean }) {
  const waiting = useRead(listNominees).data?.filter(({ state }) => state === 'waiting').length ?? 0
  return (
    <>
      <h1>History</h1>
      <nav className="tabs" aria-label="History">
        <Link href="/history" aria-current={isHonours ? undefined : 'page'}>
          Games
        </Link>
        <Link href="/history/honours" aria-current={isHonours ? 'page' : undefined}>
          Honour roll {waiting > 0 && <span className="badge warn">{waiting} to confirm</span>}
        </Link>
      </nav>
      {isHonours ? <HonourRoll /> : <GameFinder />}
    </>
  )
}

export default function HistoryPage() {
  const below = useRoute('/history/:below')[1]?.below
  const party = Number(below)
  return party ? <PartyPage key={party} id={party} /> : <Lists isHonours={below === 'honours'} />
}
