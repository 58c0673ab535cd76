import { ensureRedisServer } from './src/binary.js'

/** Settles on one server program before any test file starts; the workers inherit the choice. */
export default function setup(): void {
  process.env.REDIS_SERVER = ensureRedisServer()
}
