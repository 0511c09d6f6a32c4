import { text } from 'node:stream/consumers'
import ask from '@inquirer/password'
import { passwordSchema } from '../../shared/api/access.ts'
import { deskPassword, hashPassword } from '../access/password.ts'
import { openLog } from '../log.ts'
import { checked } from '../refused.ts'
import { existingDatabase, openFolder } from '../store/folder.ts'
import { endKeys } from '../store/keys.ts'

async function typedTwice(): Promise<string> {
  const validate = (typed: string) => passwordSchema.safeParse(typed).error?.issues[0]?.message ?? true
  const first = await ask({ message: 'New desk password', mask: true, validate })
  return ask({ message: 'The same again', mask: true, validate: (again) => again === first || 'The two differ' })
}

const piped = async () => (await text(process.stdin)).replace(/\r?\n$/, '')

export async function run({ data, keepScreens }: { data: string; keepScreens?: boolean }): Promise<number> {
  existingDatabase(data)
  const database = await openFolder(data, openLog())
  try {
    const given = process.env.PINFALL_DESK_PASSWORD || (await (process.stdin.isTTY ? typedTwice() : piped()))
    const hashed = await hashPassword(checked(passwordSchema, given))
    await database.write(async (db) => {
      await deskPassword.write(db, hashed)
      await endKeys(db, keepScreens ? ['desk', 'secretary'] : undefined)
    })
  } finally {
    await database.close()
  }
  console.log(
    `The desk password is changed, and everyone is signed out.${keepScreens ? '' : ' Pair the screens again.'}`,
  )
  return 0
}
