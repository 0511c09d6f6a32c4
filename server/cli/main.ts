#!/usr/bin/env node
import { isIP } from 'node:net'
import { resolve } from 'node:path'
import { Command, CommanderError, InvalidArgumentError, Option } from 'commander'
import envPaths from 'env-paths'
import { MAX_LANES } from '../../shared/lane/limits.ts'
import { version } from '../root.ts'
import { withExportFlags, withImportFlags, withSheetFlags } from './sheet-flags.ts'

const between = (least: number, most: number) => (text: string) => {
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text)
  throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`)
}

function webAddress(text: string): string {
  if (/^https?:$/.test(URL.parse(text)?.protocol ?? '')) return text
  throw new InvalidArgumentError('Give an address such as https://scores.example.com.')
}

function ipAddresses(text: string): string[] {
  const addresses = text.split(/[\s,]+/)
  if (addresses.every(isIP)) return addresses
  throw new InvalidArgumentError('Give IP addresses, with commas between them.')
}

const dataOption = () =>
  new Option('--data <dir>', 'the data folder')
    .env('PINFALL_DATA')
    .default(envPaths('pinfall', { suffix: '' }).data)
    .argParser((path) => resolve(path))
const portOption = () =>
  new Option('--port <number>', 'the port to listen on').env('PINFALL_PORT').default(3000).argParser(between(0, 65535))
const hostOption = () =>
  new Option('--host <address>', 'the address to listen on').env('PINFALL_HOST').default('0.0.0.0')
const lanesOption = () =>
  new Option('--lanes <number>', 'how many lanes the alley has').env('PINFALL_LANES').argParser(between(1, MAX_LANES))

const program = new Command('pinfall')
  .description('Live scoring and league books for a bowling alley')
  .version(version)
  .exitOverride()

/** Each subcommand is loaded only when it is called, so that `score` starts at once. */
const subcommand = (name: string, description: string) =>
  program
    .command(name)
    .description(description)
    .action(async (...given: unknown[]) => {
      const { run } = await import(`./${name}.ts`)
      process.exitCode = await run(...given.slice(0, -1))
    })

subcommand('serve', 'run the server')
  .addOption(portOption())
  .addOption(hostOption())
  .addOption(dataOption())
  .addOption(lanesOption())
  .addOption(new Option('--cert <file>', 'serve HTTPS with this certificate (PEM)').env('PINFALL_CERT'))
  .addOption(new Option('--key <file>', "the certificate's private key (PEM)").env('PINFALL_KEY'))
  .addOption(
    new Option('--public-url <url>', 'the address that screens use, behind a proxy or a name')
      .env('PINFALL_PUBLIC_URL')
      .argParser(webAddress),
  )
  .addOption(
    new Option('--trust-proxy <addresses>', 'the proxies whose X-Forwarded headers count, such as 127.0.0.1')
      .env('PINFALL_TRUST_PROXY')
      .argParser(ipAddresses),
  )
  .hook('preAction', (serve) => {
    const { cert, key } = serve.opts()
    if (!cert !== !key) serve.error('error: --cert and --key go together')
  })
subcommand('demo', 'run a simulated alley in a throw-away folder').addOption(portOption()).addOption(hostOption())
subcommand('score', 'score a game, or a game a line from standard input')
  .argument('[game]', 'such as "X 7/ 9-"')
  .option('--json', 'print a line of JSON for each game')
  .addOption(
    new Option('--notation <name>', 'how the game is written').choices(['auto', 'balls', 'frames']).default('auto'),
  )
withSheetFlags(subcommand('standings', "work out a league's standings from a score spreadsheet"))
  .option('--week <number>', 'as of this week', between(1, 999))
  .option('--json', 'print JSON')
withImportFlags(subcommand('import', 'bring in old scores, or a league')).addOption(dataOption())
withExportFlags(subcommand('export', 'write out the records, also during play'))
  .option('--week <number>', 'as of this week, or its recaps alone', between(1, 999))
  .addOption(dataOption())
subcommand('backup', 'copy the database, also during play').argument('<file>').addOption(dataOption())
subcommand('restore', 'put a backup in place of the database').argument('<file>').addOption(dataOption())
subcommand('verify', 'check the database, and its history against its logs')
  .option('--rebuild', 'write the history tables anew from the logs')
  .addOption(dataOption())
subcommand('password', 'set a new desk password, and sign everyone out')
  .option('--keep-screens', 'leave paired screens and sensors as they are')
  .addOption(dataOption())

// A reader that stops early, such as `head`, is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error
  process.exit()
})

await program.parseAsync().catch((error: Error & { code?: string }) => {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : 2
  else {
    // Refusals and the system's own errors have a code, and a message that says enough.
    console.error(error.code ? error.message : error)
    process.exitCode = 1
  }
})
