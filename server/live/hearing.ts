// The short way from a WebSocket: a plain event is read as it arrives. All else goes through Socket.IO's layers.
import { reply, type Wire, webSocketOf } from './wire.ts'

export type Ack = (answer: unknown) => void

/** An event on the main namespace, with the id of its reply if it asks for one. */
const PLAIN_EVENT = /^42(\d{0,15})(\[".*)$/s

function argumentsIn(json: string): [event: string, payload?: unknown] | undefined {
  try {
    return JSON.parse(json)
  } catch {
    return undefined
  }
}

/** Each event must get one answer, which is sent if the client asked for it. */
export function hearEvents(wire: Wire, hear: (event: string, payload: unknown, ack: Ack) => void): void {
  const { socket } = wire
  const { conn } = socket

  function take(event: string, payload: unknown, send: unknown): void {
    wire.repliesOwed++
    hear(event, payload, (answer) => {
      wire.repliesOwed--
      if (typeof send === 'function') send(answer)
    })
  }

  socket.onAny((event, ...payload) => take(event, payload[0], payload.at(-1)))

  const webSocket = webSocketOf(socket)
  const [longWay] = (webSocket?.listeners('message') ?? []) as ((data: Buffer, isBinary: boolean) => void)[]
  if (!webSocket || !longWay) return
  const shortWay = (data: Buffer, isBinary: boolean) => {
    const [, id, json] = (!isBinary && conn.readyState === 'open' && PLAIN_EVENT.exec(data.toString())) || []
    const sent = json && argumentsIn(json)
    if (sent) take(sent[0], sent[1], id && ((answer: unknown) => reply(wire, id, answer)))
    else longWay(data, isBinary)
  }
  webSocket.off('message', longWay).on('message', shortWay)
  socket.once('disconnect', () => webSocket.off('message', shortWay).on('message', longWay))
}
