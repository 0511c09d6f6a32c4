import { isIP } from 'node:net'
import { resolve } from 'node:path'
import { type Command, InvalidArgumentError, Option } from 'commander'
import envPaths from 'env-paths'
import { MAX_LANES } from '../../shared/lane/limits.ts'

export const between = (least: number, most: number) => (text: string) => {
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text)
  throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`)
}

/** A game that opens with a miss starts with a dash, as an option does. Only an option has letters that are no marks. */
export function gameText(text: string): string {
  if (/^--?(?![xfgs-]*(=|$))[a-z-]+(=|$)/i.test(text)) throw new InvalidArgumentError('There is no such option.')
  return text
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

export const dataOption = () =>
  new Option('--data <dir>', 'the data folder')
    .env('PINFALL_DATA')
    .default(envPaths('pinfall', { suffix: '' }).data)
    .argParser((path) => resolve(path))
export const portOption = () =>
  new Option('--port <number>', 'the port to listen on').env('PINFALL_PORT').default(3000).argParser(between(0, 65535))
export const hostOption = () =>
  new Option('--host <address>', 'the address to listen on').env('PINFALL_HOST').default('0.0.0.0')
const lanesOption = () =>
  new Option('--lanes <number>', 'how many lanes the alley has').env('PINFALL_LANES').argParser(between(1, MAX_LANES))

export const withServeFlags = (command: Command): Command =>
  command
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
