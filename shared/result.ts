/** A value, or the coded reason why there is none. */
export type Result<Value, Fault> = { ok: true; value: Value } | { ok: false; error: Fault }

export const ok = <Value>(value: Value): Result<Value, never> => ({ ok: true, value })

export const fail = <Fault>(error: Fault): Result<never, Fault> => ({ ok: false, error })
