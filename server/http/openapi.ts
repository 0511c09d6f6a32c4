import { z } from 'zod'
import type { Endpoint, Topic } from '../../shared/api/endpoint.ts'
import { failureSchema } from '../../shared/api/lanes.ts'
import { patchSchema } from '../../shared/lane/view-schemas.ts'
import { version } from '../root.ts'
import { fieldsOf, hasBody } from './input.ts'

type JsonSchema = z.core.JSONSchema.BaseSchema

function jsonSchema(schema: z.ZodType, io: 'input' | 'output' = 'output'): JsonSchema {
  const { $schema: _draft, ...rest } = z.toJSONSchema(schema, { io })
  return rest
}

const json = (schema: JsonSchema) => ({ 'application/json': { schema } })

const FILE = { 'application/octet-stream': {} }

/** A body leaves out what the path holds. */
function without(names: string[], schema: JsonSchema): JsonSchema {
  if (schema.oneOf) return { ...schema, oneOf: schema.oneOf.map((member) => without(names, member)) }
  const properties = Object.entries(schema.properties ?? {}).filter(([name]) => !names.includes(name))
  const required = schema.required?.filter((name) => !names.includes(name)) ?? []
  return { ...schema, properties: Object.fromEntries(properties), required }
}

function parameter(name: string, field: z.ZodType, isInPath: boolean) {
  const schema = jsonSchema(field, 'input')
  const isJson = schema.type === 'array' || schema.type === 'object'
  const required = isInPath || !field.safeParse(undefined).success
  return { name, in: isInPath ? 'path' : 'query', required, ...(isJson ? { content: json(schema) } : { schema }) }
}

function operation(endpoint: Endpoint) {
  const { path, who, summary, input, reply, upload } = endpoint
  const inPath = path.match(/(?<=:)\w+/g)?.slice() ?? []
  const body = upload ? FILE : input && hasBody(endpoint) && json(without(inPath, jsonSchema(input, 'input')))
  return {
    summary,
    description: who === 'anyone' ? 'For anyone.' : `For: ${who.join(', ')}.`,
    security: who === 'anyone' ? [] : [{ token: [] }],
    parameters: Object.entries(fieldsOf(input))
      .filter(([name]) => inPath.includes(name) || !hasBody(endpoint))
      .map(([name, field]) => parameter(name, field, inPath.includes(name))),
    ...(body && { requestBody: { required: true, content: body } }),
    responses: {
      200: { description: 'Done', content: reply ? json(jsonSchema(reply)) : FILE },
      default: { $ref: '#/components/responses/Refused' },
    },
  }
}

/** The API as OpenAPI 3.1, from the same declarations that check each request. */
export function openApiOf(endpoints: Endpoint[], topics: Topic[]) {
  const paths: Record<string, Record<string, unknown>> = {}
  for (const endpoint of endpoints) {
    const path = endpoint.path.replace(/:(\w+)/g, '{$1}')
    paths[path] = { ...paths[path], [endpoint.method.toLowerCase()]: operation(endpoint) }
  }
  const pushed = topics.map(({ name, summary, value }) => [`topic.${name}`, jsonSchema(value.describe(summary))])
  return {
    openapi: '3.1.0',
    info: {
      title: 'Pinfall',
      version,
      description: 'The schemas under components are those of what Socket.IO pushes: a patch, and each topic.',
    },
    paths,
    components: {
      securitySchemes: { token: { type: 'http', scheme: 'bearer' } },
      responses: { Refused: { description: 'Refused, and nothing changed', content: json(jsonSchema(failureSchema)) } },
      schemas: { Patch: jsonSchema(patchSchema), ...Object.fromEntries(pushed) },
    },
  }
}
