import type { Rack } from '../../shared/scoring/rack.ts'

interface Props {
  mark: string | number
  /** Shown under the mark, and spoken in place of one that is no count. */
  word?: string | undefined
  look: string
  /** Null while the ball cannot be bowled. */
  onPress: (() => void) | null
}

export const Key = ({ mark, word, look, onPress }: Props) => (
  <button type="button" className={`key ${look}`} disabled={!onPress} onClick={onPress ?? undefined}>
    <span aria-hidden={word !== undefined && typeof mark === 'string'}>{mark}</span>
    {word && <small>{word}</small>}
  </button>
)

/** Clears the rack: a strike or a spare, whichever fits. */
export function ClearKey({ rack, onPress }: Pick<Props, 'onPress'> & { rack: Rack | null }) {
  if (rack?.fresh === false) return <Key mark="/" word="Spare" look="clear spare" onPress={onPress} />
  return <Key mark="X" word="Strike" look="clear" onPress={onPress} />
}
