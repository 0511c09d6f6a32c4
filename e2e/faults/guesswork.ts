import { between, oneOf } from '../../server/demo/simulator.ts'

const TEXTS = [
  '',
  ' ',
  'Ann',
  '=1+1',
  '<b>',
  "'; --",
  '\u0000',
  '\ud800',
  '李',
  '__proto__',
  'X X 7/',
  '19:30',
  '2030-02-31',
  '../..',
  'x'.repeat(300),
]

const nested = (depth) => JSON.parse('['.repeat(depth) + ']'.repeat(depth))

const ODDITIES = [
  ...TEXTS,
  null,
  true,
  0,
  -1,
  1.5,
  2 ** 31,
  2 ** 53,
  1e308,
  [],
  [[]],
  {},
  { toString: 1, length: 1e9 },
  JSON.parse('{"__proto__":{"role":"desk"}}'),
  nested(500),
]

export const oddity = (random) => oneOf(random, ODDITIES)

function textFor(schema, random) {
  if (schema.format === 'date')
    return new Date(Date.now() + between(random, -9, 9) * 86_400_000).toISOString().slice(0, 10)
  if (schema.pattern && new RegExp(schema.pattern, 'u').test('19:30') && !new RegExp(schema.pattern, 'u').test('Ann'))
    return '19:30'
  return random() < 0.2 ? oneOf(random, TEXTS) : `Name ${between(random, 100, 99_999)}`
}

function numberFor({ minimum = 0, maximum = 300 }, random, name) {
  if (name === 'match') return 100_000 + between(random, 1, 4)
  if (random() < 0.05) return oneOf(random, [minimum, maximum])
  return Math.min(maximum, Math.max(minimum, between(random, 0, random() < 0.7 ? 2 : 10)))
}

/** A value that mostly fits a JSON schema, with small ids so that it often names something real. */
export function valueFor(schema, random, name = '') {
  if (random() < 0.02) return oddity(random)
  const choices = schema.oneOf ?? schema.anyOf
  if (choices) return valueFor(oneOf(random, choices), random, name)
  if ('const' in schema) return schema.const
  if (schema.enum) return oneOf(random, schema.enum)
  switch (oneOf(random, [schema.type].flat())) {
    case 'object': {
      const fields = Object.entries(schema.properties ?? {}).filter(
        ([field]) => schema.required?.includes(field) || random() < 0.25,
      )
      return Object.fromEntries(fields.map(([field, inner]) => [field, valueFor(inner, random, field)]))
    }
    case 'array':
      if (schema.prefixItems) return schema.prefixItems.map((inner) => valueFor(inner, random))
      return Array.from({ length: (schema.minItems ?? 0) + between(random, 0, 2) }, () =>
        valueFor(schema.items ?? {}, random),
      )
    case 'string':
      return textFor(schema, random)
    case 'integer':
    case 'number':
      return numberFor(schema, random, name)
    case 'boolean':
      return random() < 0.5
    default:
      return null
  }
}
