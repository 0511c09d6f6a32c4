import { expect } from './fixtures.ts'

/** By its whole name, or by a pattern. */
export const button = (within, name) => within.getByRole('button', { name, exact: true })

export const click = (within, name) => button(within, name).click()

/**
 * Presses Enter on a control once it can take the focus. Playwright's own `press` does not wait for that, and loses
 * the key while the control is disabled or a dialog still lies over it.
 */
export async function enterOn(control) {
  const takesFocus = (element) => {
    element.focus()
    return document.activeElement === element && !element.disabled
  }
  await expect.poll(() => control.evaluate(takesFocus)).toBe(true)
  await control.press('Enter')
}

/** Presses a button by keyboard, which unlike a quick second click is never taken for a bounce. */
export const press = (within, name) => enterOn(button(within, name))
