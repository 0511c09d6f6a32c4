import type { Progress } from '../../../shared/sheet/import-schemas.ts'
import { progressText } from '../../../shared/sheet/progress.ts'

export const Working = ({ progress, otherwise }: { progress: Progress | null; otherwise: string }) => (
  <label className="stack tight working">
    <span>{progress ? progressText(progress) : otherwise}</span>
    <progress max={1} value={progress?.total ? progress.done / progress.total : undefined} />
  </label>
)
