import type { Services } from '../services.ts'
import { knownAddresses } from '../store/floor.ts'

/** Screens keep the address that they were set up with, so the desk must hear when the server no longer has one. */
export async function trackAddresses({ database, addresses }: Services) {
  let known = (await database.read(knownAddresses.read)) ?? []
  const onNetwork = () => addresses().filter((address) => new URL(address).hostname !== 'localhost')

  async function accept(): Promise<void> {
    const present = onNetwork()
    await database.write((db) => knownAddresses.write(db, present))
    known = present
  }

  return {
    accept,
    async lost(): Promise<string[]> {
      const present = onNetwork()
      const lost = known.filter((address) => !present.includes(address))
      if (lost.length === 0 && present.length > known.length && !database.fault()) await accept()
      return lost
    },
  }
}
