/** All that a client adapter provides: one script call. */
export interface RedisTransport {
  readonly isCluster: boolean
  /** The client holds a command until its next `setImmediate`, as node-redis does. */
  readonly defersWrites?: boolean
  /**
   * Sends `EVAL` or `EVALSHA` and resolves with the reply's bytes. It rejects with the client's
   * own error, and passes `keys` as keys, so that the client routes and prefixes them.
   */
  send(
    command: 'eval' | 'evalsha',
    script: string,
    keys: string[],
    argument: Buffer,
  ): Promise<Buffer>
}
