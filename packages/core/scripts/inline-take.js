// Copies each algorithm's `take` into the loop of batch.lua that decides a uniform batch.
//
// Lua has no compiler that would do this, and in Redis each of its instructions takes 3 ns. Calling
// `take` would cost a tenth of a batched check, and making its closure and its `rule` a tenth of a
// lone one. The script means the same either way.
//
// An algorithm asks for it with `-- inlined` after the first line of `take`. That function must not
// assign to a parameter. Each `return` must be on one line, and outside any loop or inner function.

const LOOP =
  /^ {2}local take = require\(module, (?<rule>\{[^}]*\})\)\n(?<before>.*?)^ {4}local (?<results>[\w, ]+) = take\((?<given>[^\n]*)\)\n(?<after>.*?)^ {2}end$/ms
const MODULE =
  /^local rule = \.\.\.\n(?<setUp>.*?)^local function take\((?<parameters>[^)]*)\) -- inlined\n(?<body>.*?)^end$/ms
const RETURN = /\breturn\b(.*?)( end)?$/gm
const NESTED_RETURN = /^( +)(?:for|while|repeat|.*\bfunction)\b(?:.*\n(?=\1 |\n))*.*\breturn\b/m
/** A name that is no field of a table, and is not in quotes. */
const NAME = /(?<![\w.'<>])[A-Za-z_]\w*/g
/** One of a list of expressions, which may hold calls. */
const EXPRESSION = /(?:[^,()]|\((?:[^()]|\([^()]*\))*\))+/g

/** `modules` are the texts of the Lua files, in the order of their numbers. */
export function inlineTake(batch, modules) {
  const loop = LOOP.exec(batch).groups
  const branches = modules.flatMap((text, number) => {
    const module = MODULE.exec(text.replace(/--(?! inlined$).*/gm, ''))?.groups
    return module ? `if module == ${number} then\n${loopWith(module, loop)}\nelse` : []
  })
  return batch.replace(LOOP, (original) => `${branches.join('')}\n${original}\nend`)
}

function loopWith({ setUp, parameters, body }, { rule, before, results, given, after }) {
  if (NESTED_RETURN.test(body)) throw new Error(`Can't inline a nested return in:\n${body}`)
  // batch.lua has these two already.
  const ownSetUp = setUp.replace('local pack, read = struct.pack, struct.unpack', '')
  const ownNames = `${(ownSetUp + body).match(/\blocal [\w, ]+/g)}`.match(/(?<=local |, )\w+/g)
  const loopNames = `${given} ${after}`.match(NAME).filter((name) => !list(results).includes(name))
  const hidden = loopNames.find((name) => ownNames?.includes(name))
  if (hidden) throw new Error(`Can't inline a local named '${hidden}', which batch.lua uses.`)

  const fields = Object.fromEntries([...rule.matchAll(/(\w+) = ([^,]+),/g)].map((m) => m.slice(1)))
  const withoutRule = (code) =>
    code.replace(/\brule\b(?:\.(\w+))?/g, (_, name) => (name ? `(${fields[name] ?? 'nil'})` : rule))
  const code = substitute(body, list(parameters), list(given)).replace(
    RETURN,
    (_, returned, end = '') =>
      `do ${withResults(after, list(results), list(returned))} end break${end}`,
  )
  // The rest of the loop's body takes the place of each `return`, and `break` leaves the `repeat`.
  return [withoutRule(ownSetUp), before, 'repeat', withoutRule(code), 'until true end'].join('\n')
}

/** A call is made once, and kept in a local. Any other result is worked out where it is needed. */
function withResults(code, names, returned) {
  const isCall = (expression) => /\w\(/.test(expression)
  if (returned.length === 1 && isCall(returned[0])) return `local ${names} = ${returned}\n${code}`
  const calls = returned.map((call, at) => (isCall(call) ? `local result${at} = ${call}\n` : ''))
  const values = returned.map((value, at) => (isCall(value) ? `result${at}` : value))
  return calls.join('') + substitute(code, names, values)
}

function substitute(code, names, values) {
  return code.replace(NAME, (name) => {
    const value = names.includes(name) ? (values[names.indexOf(name)] ?? 'nil') : name
    return /^\w+$/.test(value) ? value : `(${value})`
  })
}

const list = (text) => (text.trim().match(EXPRESSION) ?? []).map((item) => item.trim())
