import { execFileSync } from 'node:child_process'

/** From now on the system refuses the server's writes to any file, as a full disk would. Linux only. */
export const fillDisk = (server) => execFileSync('prlimit', ['--pid', String(server.pid()), '--fsize=1:'])

export const freeDisk = (server) => execFileSync('prlimit', ['--pid', String(server.pid()), '--fsize=unlimited:'])

export const isLinux = process.platform === 'linux'
