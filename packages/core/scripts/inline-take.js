// Copies each algorithm's `take` into the loop of batch.lua that decides a uniform batch.
//
// Lua has no compiler that would do this, and in Redis each of its instructions takes 3 ns. Calling
// `take` would cost a tenth of a batched check, and making its closure and its `rule` a tenth of a
// lone one.
//
// An algorithm asks for it with `-- inlined` after the first line of `take`. The loop then runs the
// module up to the end of that function, so `take` must be complete by then and must not call itself.
import luaparse from 'luaparse'

const MARK = /^local function take\(.*\) -- inlined$/m
const LOOP = /^(For|While|Repeat)/
/** What may be worked out later, or twice, with the same result and at little cost. */
const SIMPLE = /^(Identifier|\w+Literal|(Binary|Logical|Unary)Expression)$/

/** `modules` are the texts of the Lua files, in the order of their numbers. */
export function inlineTake(batch, modules) {
  const block = nodesIn(parse(batch)).find(({ body }) => body?.some?.(declaresTake)).body
  const [declaration, loop] = block.slice(block.findIndex(declaresTake))
  const branches = modules.flatMap((text, number) =>
    MARK.test(text)
      ? `if module == ${number} then\n${inlined(parse(text), declaration, loop)}\nelse`
      : [],
  )
  if (branches.length === 0) return batch
  const [start, end] = [declaration.range[0], loop.range[1]]
  return `${batch.slice(0, start)}${branches.join('')}\n${batch.slice(start, end)}\nend${batch.slice(end)}`
}

/** The module's set-up, and then the loop with the body of `take` in place of the call. */
function inlined(module, declaration, loop) {
  const takeAt = module.body.findIndex(({ identifier }) => identifier?.name === 'take')
  const take = module.body[takeAt]
  const callAt = loop.body.findIndex(({ init }) => init?.[0]?.base?.name === 'take')
  const [call, rest] = [loop.body[callAt], loop.body.slice(callAt + 1)]
  const rule = declaration.init[0].arguments[1]
  const given = new Map([['rule', `(${print(rule)})`]])

  // The module's locals get a suffix, so that they can't be mistaken for the loop's.
  function translate(node) {
    if (node.base?.name === 'rule' && node.indexer === '.') {
      const field = rule.fields.find(({ key }) => key.name === node.identifier.name)
      return `(${field ? print(field.value) : 'nil'})`
    }
    if (isVariable(node)) return given.get(node.name) ?? `${node.name}_`
  }
  const setUp = module.body.slice(1, takeAt).map((statement) => print(statement, translate))

  const changed = nodesIn(take.body).flatMap((node) =>
    [node.variables, node.variable, node.parameters].flat(),
  )
  const bindings = take.parameters.map(({ name }, at) => {
    const value = call.init[0].arguments[at] ? print(call.init[0].arguments[at]) : 'nil'
    if (changed.some((variable) => variable?.name === name)) return `local ${name}_ = ${value}`
    given.set(name, /^\w+$/.test(value) ? value : `(${value})`)
    return ''
  })

  // The rest of the loop's body takes the place of each `return`, and `break` leaves the `repeat`.
  function withReturns(node) {
    if (node.type === 'FunctionDeclaration') return print(node, translate)
    if (LOOP.test(node.type) && nodesIn(node).some(isReturn)) {
      throw new Error(`Can't inline a return in a loop:\n${print(node)}`)
    }
    if (!isReturn(node)) return translate(node)
    return `do ${withResults(rest, call.variables, node.arguments, translate)} end break`
  }
  const body = take.body.map((statement) => print(statement, withReturns))
  if (!isReturn(take.body.at(-1))) body.push(withResults(rest, call.variables, [], translate))

  const loopStart = loop.source.slice(loop.range[0], call.range[0])
  return [...setUp, loopStart, ...bindings, 'repeat', ...body, 'until true end'].join('\n')
}

/** Prints `statements` with the `returned` expressions in place of the `variables`. */
function withResults(statements, variables, returned, translate) {
  const values = new Map(variables.map(({ name }) => [name, 'nil']))
  const locals = returned.slice(0, variables.length).map((expression, at) => {
    const text = print(expression, translate)
    if (nodesIn(expression).every(({ type, operator }) => SIMPLE.test(type) && operator !== '..')) {
      values.set(variables[at].name, `(${text})`)
      return ''
    }
    // A call that comes last gives all the remaining results, unless it is in brackets.
    const isOpen = at === returned.length - 1 && expression.source[expression.range[1]] !== ')'
    const names = variables.slice(at, isOpen ? undefined : at + 1).map(({ name }) => name)
    for (const name of names) values.delete(name)
    return `local ${names} = ${text}`
  })
  const substitute = (node) => (isVariable(node) ? values.get(node.name) : undefined)
  return [...locals, ...statements.map((statement) => print(statement, substitute))].join('\n')
}

function parse(source) {
  const onCreateNode = (node) => Object.assign(node, { source })
  return luaparse.parse(source, { ranges: true, scope: true, comments: false, onCreateNode })
}

/** A node's own text, except for the nodes for which `replace` gives another. */
function print(node, replace = () => undefined) {
  const replacement = replace(node)
  if (replacement !== undefined) return replacement
  let [text, position] = ['', node.range[0]]
  for (const child of childrenOf(node)) {
    text += node.source.slice(position, child.range[0]) + print(child, replace)
    position = child.range[1]
  }
  return text + node.source.slice(position, node.range[1])
}

function childrenOf({ globals: _, ...node }) {
  const children = Object.values(node).flat()
  return children.filter((child) => child?.type).sort((a, b) => a.range[0] - b.range[0])
}

const nodesIn = (nodes) => [nodes].flat().flatMap((node) => [node, ...nodesIn(childrenOf(node))])
const declaresTake = ({ variables }) => variables?.[0].name === 'take'
const isVariable = ({ type, isLocal }) => type === 'Identifier' && isLocal
const isReturn = (node) => node?.type === 'ReturnStatement'
