import type { Points } from '../../../shared/league/schemas.ts'
import { type Entries, NumberField } from './form.tsx'

export const PointsFields = ({ points }: { points?: Points }) => (
  <>
    <NumberField label="Points won" name="won" step={0.25} defaultValue={points?.won} />
    <NumberField label="Points lost" name="lost" step={0.25} defaultValue={points?.lost} />
    <NumberField label="Unearned" name="unearned" step={0.25} defaultValue={points?.unearned} />
  </>
)

export const pointsIn = ({ number }: Entries): Points => ({
  won: number('won') ?? 0,
  lost: number('lost') ?? 0,
  unearned: number('unearned') ?? 0,
})
