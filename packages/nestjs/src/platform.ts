import type { IncomingMessage, ServerResponse } from 'node:http'
import { expressForwarding, type Forwarding, fastifyForwarding } from '@rl/core/http'
import type { NestRequest } from './options.js'

/** What Express's response and Fastify's reply have in common. */
export interface NestResponse {
  statusCode: number
  status(code: number): this
  header(name: string, value: string): this
  send(body?: unknown): unknown
}

// Express extends Node's objects. Fastify wraps them, and keeps them as `raw`.

export function nodeRequest(request: NestRequest): IncomingMessage {
  return Reflect.get(request, 'raw') ?? request
}

export function nodeResponse(response: NestResponse): ServerResponse {
  return Reflect.get(response, 'raw') ?? response
}

export function forwarding(request: NestRequest): Forwarding {
  return 'raw' in request
    ? fastifyForwarding(request as Parameters<typeof fastifyForwarding>[0])
    : expressForwarding(request as NestRequest & Parameters<typeof expressForwarding>[0])
}
