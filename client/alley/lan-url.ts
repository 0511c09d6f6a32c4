export const isLoopback = (hostname: string): boolean => /^(localhost|127\.[\d.]+|\[::1\])$/.test(hostname)

/** An address for another device to open. A page that was opened as localhost cannot hand on its own. */
export function lanUrl(path: string, addresses: readonly string[] = []): string {
  return `${(isLoopback(location.hostname) && addresses[0]) || location.origin}${path}`
}
