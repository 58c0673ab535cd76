// What a sample may take for granted. A sample's own declaration of a name hides the one here.

declare const store: import('@rl/core').Store
declare const limiter: import('@rl/core').Limiter
declare const app: import('koa')
