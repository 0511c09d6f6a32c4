import { useEffect, useRef, useState } from 'react'
import type { Recap } from '../../../shared/api/league-reports.ts'
import type { EditRequest } from '../../../shared/league/edit-schemas.ts'
import type { MatchResult } from '../../../shared/league/result-schemas.ts'
import { Check, Field } from '../../ui/field.tsx'
import { Action, Form } from '../editing/form.tsx'
import { useEdits } from '../editing/use-edits.ts'
import { useLeague } from '../league-context.ts'
import { MatchHeading } from '../sheets/match-recap.tsx'
import { linesOf, readLines, shortGames } from './lines.ts'
import { TeamGrid } from './team-grid.tsx'
import { useDraft } from './use-draft.ts'

interface MatchFormProps {
  match: MatchResult
  recap: Recap
  takesFocus: boolean
  onSaved(): void
}

const UNDATED = "A game with no date counts as bowled on the week's own night. Date a pre-bowl or a make-up."

const gapWarning = (team: string, games: number[]) =>
  games.length > 0
    ? [`${team}, game ${games.join(', ')}: an empty place counts as a vacancy once the night is bowled.`]
    : []

export function MatchForm({ match, recap, takesFocus, onSaved }: MatchFormProps) {
  const league = useLeague()
  const { rules } = recap
  const { save, error } = useEdits()
  const { draft, write, discard } = useDraft(`paper ${match.id} ${match.week} ${rules.gamesPerNight}`)
  const sides = match.sides.map(({ team }) => {
    const saved = recap.scores.filter((score) => score.team === team)
    const roster = league.bowlers.filter((bowler) => bowler.team === team).map(({ id }) => id)
    const lines = draft[team] ?? linesOf(saved, roster, rules)
    return { team, name: league.teamName(team), saved, lines, ...readLines(lines, rules) }
  })
  const typed = sides.filter(({ team }) => draft[team])
  const isPostponed = match.status === 'postponed'
  const [isDated, setDated] = useState(isPostponed || sides.some(({ lines }) => lines.some((line) => line.bowledOn)))
  const [hasTried, setTried] = useState(false)
  const faults = sides.flatMap(({ name, faults }) => faults.map((fault) => `${name}, ${fault}`))
  const form = useRef<HTMLFormElement>(null)
  useEffect(() => {
    if (takesFocus) form.current?.querySelector<HTMLInputElement>('input.cell')?.focus()
  }, [takesFocus])

  function submit() {
    setTried(faults.length > 0)
    if (faults.length > 0) return form.current?.querySelector<HTMLElement>('[aria-invalid=true]')?.focus()
    if (typed.length === 0) return onSaved()
    const isUndated = typed.some(({ scores }) => scores.some(({ bowledOn }) => !bowledOn))
    const warning = [
      ...typed.flatMap(({ name, scores }) => gapWarning(name, shortGames(scores, rules))),
      ...(isUndated && (isPostponed || match.week > league.nextWeek) ? [UNDATED] : []),
    ].join('\n')
    const isCorrection = match.week < league.latestWeek || typed.some(({ saved }) => saved.length > 0)
    const edits = typed.map(({ team, scores }): EditRequest => ({ type: 'scores', week: match.week, team, scores }))
    save(edits, {
      review: isCorrection || warning !== '',
      warning,
      onSaved() {
        discard()
        onSaved()
      },
    })
  }
  const dateAll = (bowledOn: string) =>
    write(Object.fromEntries(sides.map(({ team, lines }) => [team, lines.map((line) => ({ ...line, bowledOn }))])))
  const others = (
    <>
      {typed.length > 0 && (
        <Action look="quiet" onClick={discard}>
          Discard what was typed
        </Action>
      )}
      {(isPostponed || match.status === 'scheduled') && (
        <Action
          look="quiet push"
          onClick={() => save([{ type: 'postpone', match: match.id, postponed: !isPostponed }])}
        >
          {isPostponed ? 'No longer postponed' : 'Postpone the match'}
        </Action>
      )}
    </>
  )
  return (
    <Form
      ref={form}
      submit="Save the match"
      error={(hasTried && faults.join('\n')) || error}
      beside={others}
      onSubmit={submit}
    >
      <MatchHeading match={match}>
        {typed.length > 0 && <span className="badge loud">Not saved</span>}
        <Check label="Pre-bowl or make-up" checked={isDated} onChange={() => setDated(!isDated)} />
      </MatchHeading>
      {isDated && (
        <div className="row">
          <Field
            label="Everyone bowled on"
            type="date"
            hint="Or date single lines. Points count in this week, and averages go by the date."
            onChange={(event) => dateAll(event.target.value)}
          />
        </div>
      )}
      <div className={isDated ? 'stack' : 'two-up'}>
        {sides.map(({ team, lines }) => (
          <TeamGrid key={team} {...{ team, recap, lines, isDated }} onChange={(edited) => write({ [team]: edited })} />
        ))}
      </div>
    </Form>
  )
}
