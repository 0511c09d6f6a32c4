import { type RulesFile, rulesFileSchema } from '../../shared/league/rules-file-schema.ts'
import { fail, ok, type Result } from '../../shared/result.ts'
import { checked } from '../refused.ts'

export function parseRulesFile(text: string): Result<RulesFile, string> {
  try {
    return ok(checked(rulesFileSchema, JSON.parse(text)))
  } catch (error) {
    return fail(`The rules file cannot be used. ${(error as Error).message}`)
  }
}
