import type { ReactNode } from 'react'
import type { MatchResult } from '../../../shared/league/result-schemas.ts'
import type { Rules } from '../../../shared/league/schemas.ts'
import { useLeague } from '../league-context.ts'
import { pairText, STATUS_WORDS } from '../wording.ts'
import { SCORE_LEGEND } from './score-text.ts'
import { SideRecap } from './side-recap.tsx'

export function MatchHeading({ match, children }: { match: MatchResult; children?: ReactNode }) {
  const { teamName } = useLeague()
  const title = [0, 1].map((side) => teamName(match.sides[side]?.team ?? null)).join(' v ')
  return (
    <header className="row match-heading">
      <h3>
        {match.lane !== null && `Lanes ${pairText(match.lane)} · `}
        <bdi>{title}</bdi>
      </h3>
      <span className={match.status === 'final' ? 'badge good' : 'badge warn'}>{STATUS_WORDS[match.status]}</span>
      <span className="row push no-print">{children}</span>
    </header>
  )
}

export function MatchRecap({ match, rules, children }: { match: MatchResult; rules: Rules; children?: ReactNode }) {
  const isBegun = match.status === 'final' || match.status === 'provisional'
  return (
    <section className="stack tight keep-together">
      <MatchHeading match={match}>{children}</MatchHeading>
      {isBegun && (
        <div className="two-up">
          {match.sides.map((side) => (
            <SideRecap key={side.team} side={side} rules={rules} />
          ))}
          {match.sides.length === 1 && (
            <p className="muted bye">
              Against a bye, a point is earned with scratch pins of at least the team's averages less {rules.earnMargin}{' '}
              a bowler.
            </p>
          )}
        </div>
      )}
    </section>
  )
}

export const RecapLegend = () => (
  <p className="muted small">
    <b className="winning">Underlined</b> took a point. {SCORE_LEGEND} *: unfinished.
  </p>
)
