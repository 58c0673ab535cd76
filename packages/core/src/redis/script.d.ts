/** batch.lua with the modules that it requires. scripts/embed-lua.js writes both at build time. */
export const source: string
export const sha: string
