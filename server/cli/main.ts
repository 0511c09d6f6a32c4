#!/usr/bin/env node
import { Command, CommanderError, Option } from 'commander'
import { version } from '../root.ts'
import { between, dataOption, gameText, hostOption, portOption, withServeFlags } from './flags.ts'
import { withExportFlags, withImportFlags, withSheetFlags } from './sheet-flags.ts'

const program = new Command('pinfall')
  .description('Live scoring and league books for a bowling alley')
  .version(version)
  .exitOverride()

/** Each subcommand is loaded only when it is called, so that `score` starts at once. */
const SUBCOMMANDS = {
  serve: () => import('./serve.ts'),
  demo: () => import('./demo.ts'),
  score: () => import('./score.ts'),
  standings: () => import('./standings.ts'),
  import: () => import('./import.ts'),
  export: () => import('./export.ts'),
  backup: () => import('./backup.ts'),
  restore: () => import('./restore.ts'),
  verify: () => import('./verify.ts'),
  password: () => import('./password.ts'),
}

const subcommand = (name: keyof typeof SUBCOMMANDS, description: string) =>
  program
    .command(name)
    .description(description)
    .action(async (...given: unknown[]) => {
      const { run }: { run(...given: unknown[]): Promise<number> } = await SUBCOMMANDS[name]()
      process.exitCode = await run(...given.slice(0, -1))
    })

withServeFlags(subcommand('serve', 'run the server'))
subcommand('demo', 'run a simulated alley in a throw-away folder').addOption(portOption()).addOption(hostOption())
subcommand('score', 'score a game, or a game a line from standard input')
  .allowUnknownOption()
  .argument('[game]', 'such as "X 7/ 9-"', gameText)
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
