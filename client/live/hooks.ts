import { createContext, useContext, useSyncExternalStore } from 'react'
import type { Topic, ValueOf } from '../../shared/api/endpoint.ts'
import type { Live } from './live.ts'
import type { Signal } from './signal.ts'

export const LiveContext = createContext<Live | null>(null)

export function useLive(): Live {
  const live = useContext(LiveContext)
  if (!live) throw new Error('This page has no LiveContext.')
  return live
}

export const useSignal = <Value>({ subscribe, get }: Signal<Value>): Value => useSyncExternalStore(subscribe, get)

export const useLink = () => useSignal(useLive().link.state)

export const useLaneView = (lane: number) => useSignal(useLive().view(lane))

export const useLaneState = (lane: number) => useSignal(useLive().state(lane))

/** Takes a topic, or just its name on a page that must not load its schema. */
export const useTopic = <T extends Topic>({ name }: T | Pick<T, 'name'>, key = 0) =>
  useSignal(useLive().topic(name)(key)) as ValueOf<T> | undefined
