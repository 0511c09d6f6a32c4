// `npm run dev` runs this again on every change. Open pages see the new build, and reload themselves.
await import('./ready.js')
await import(new URL('../dist/server/cli/main.js', import.meta.url).href)
