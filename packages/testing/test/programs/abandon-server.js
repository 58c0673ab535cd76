// Starts a server, freezes it, and ends as the test says without stopping it.
import { startRedis } from '@rl/testing'

const server = await startRedis()
const [, folder] = await server.call('CONFIG', 'GET', 'dir')
server.freeze()
process.once('message', (ending) => {
  if (ending === 'exits') process.exit(1)
  if (ending === 'is killed') process.kill(process.pid, 'SIGKILL')
})
process.send({ port: server.port, folder })
