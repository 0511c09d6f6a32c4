import { once } from 'node:events'
import { createServer } from 'node:http'
import { expect, test } from './fixtures.ts'

test("a page on another origin can neither write nor read with the desk's rights", async ({ alley, visit }) => {
  await alley.desk.open(1, ['Ann'])
  // Another port of the same host is the hardest case: browsers send it even same-site cookies.
  const other = createServer((_, response) => response.setHeader('Content-Type', 'text/html').end('<p>Elsewhere</p>'))
  await once(other.listen(0, '127.0.0.1'), 'listening')
  const page = await visit('/', { desk: true })

  const attempts = async (origin) => {
    const roll = (id) => JSON.stringify({ type: 'roll', pins: 1, id, pad: '' })
    const commands = `${origin}/api/v1/lanes/1/commands`
    const loads = (element) =>
      new Promise((resolve) => Object.assign(element, { onload: () => resolve(true), onerror: () => resolve(false) }))
    await fetch(commands, {
      method: 'POST',
      mode: 'no-cors',
      credentials: 'include',
      body: roll(`fetch ${location.port}`),
    }).catch(() => {})
    const read = await fetch(`${origin}/api/v1/lanes/1/events`, { credentials: 'include' }).then(
      ({ ok }) => ok,
      () => false,
    )
    const socket = await new Promise((resolve) => {
      const opened = new WebSocket(`${origin.replace('http', 'ws')}/socket.io/?EIO=4&transport=websocket`)
      Object.assign(opened, { onmessage: () => resolve(true), onerror: () => resolve(false) })
    })
    if (location.origin === origin) return { read, socket }

    const form = Object.assign(document.createElement('form'), {
      method: 'POST',
      enctype: 'text/plain',
      action: commands,
      target: '_blank',
    })
    form.append(Object.assign(document.createElement('input'), { name: roll('form').slice(0, -2), value: '"}' }))
    document.body.appendChild(form).submit()
    const script = Object.assign(document.createElement('script'), {
      src: `${origin}/socket.io/?EIO=4&transport=polling&j=0`,
    })
    return { read, socket, jsonp: await loads(document.body.appendChild(script)) }
  }

  expect(await page.evaluate(attempts, alley.origin)).toEqual({ read: true, socket: true })
  expect((await alley.desk.view(1)).seq).toBe(2)
  await page.goto(`http://alley.test:${other.address().port}/`)
  const formAnswer = page.context().waitForEvent('page')
  expect(await page.evaluate(attempts, alley.origin)).toEqual({ read: false, socket: false, jsonp: false })
  await expect((await formAnswer).locator('body')).toContainText('FORBIDDEN')
  expect((await alley.desk.view(1)).seq).toBe(2)
  other.close()
})
