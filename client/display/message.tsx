import { useNotice } from './topics.ts'

const SHORT_MESSAGE = 60

/** What the desk is saying to a lane or pair. A message to just one lane of a pair says which. */
export function useMessages(lanes: number[]): string[] {
  const [first = 0, second = first] = lanes
  const texts = [useNotice(first)?.message?.text, useNotice(second)?.message?.text]
  if (texts[0] === texts[1]) return texts[0] ? [texts[0]] : []
  return texts.flatMap((text, index) => (text ? `Lane ${lanes[index]}: ${text}` : []))
}

export const isLong = (text: string): boolean => text.length > SHORT_MESSAGE

export const Messages = ({ texts }: { texts: string[] }) => (
  <div className="messages" role="status">
    {texts.map((text) => (
      <p key={text} className={isLong(text) ? 'message long' : 'message'}>
        <span className="sign">Front desk</span>
        <bdi>{text}</bdi>
      </p>
    ))}
  </div>
)
