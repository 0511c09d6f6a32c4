import { z } from 'zod'
import { endpoint } from './endpoint.ts'

export const getOpenApi = endpoint({
  method: 'GET',
  path: '/api/v1/openapi.json',
  who: 'anyone',
  summary: 'This document',
  reply: z.looseObject({ openapi: z.string(), paths: z.record(z.string(), z.looseObject({})) }),
})
