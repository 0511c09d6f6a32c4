import { type RulesFile, rulesFileSchema } from '../../shared/league/rules-file-schema.ts'
import { checked, Refused } from '../refused.ts'

export function parseRulesFile(text: string): RulesFile {
  try {
    return checked(rulesFileSchema, JSON.parse(text))
  } catch (error) {
    throw new Refused(422, 'BAD_RULES', `The rules file cannot be used. ${(error as Error).message}`)
  }
}
