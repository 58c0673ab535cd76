import { createLimiter, tokenBucket } from '@rl/core'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { rig, stillStore, times } from './rig.js'

const sdl = `
  type Query { node: Node page(first: Int = 2): Page @listSize(slicingArguments: ["first"], sizedFields: ["nodes"]) }
  interface Node { id: ID kids(first: Int = 2): [Node] @listSize(slicingArguments: ["first"]) }
  type Cheap implements Node { id: ID kids(first: Int = 2): [Node] peers: [Cheap] any: Any }
  type Dear implements Node @cost(weight: 5) {
    id: ID
    kids(first: Int = 3): [Node]
    score(exact: Boolean @cost(weight: 2)): Int @cost(weight: 3)
    page(first: Int = 2): Page @listSize(slicingArguments: ["first"], sizedFields: ["nodes"])
  }
  type Page { nodes: [Node] size: Int }
  union Any = Cheap | Dear
`
const DEFAULT_LIST_SIZE = 2

/** Each form of a field has one alias, so that whatever is drawn can be merged. */
const FIELDS = {
  Query: { node: 'Node', 'again: node': 'Node', page: 'Page', 'pageN: page(first: $n)': 'Page' },
  Node: { id: '', __typename: '', kids: 'Node', 'kidsN: kids(first: $n)': 'Node' },
  Cheap: { id: '', peers: 'Cheap', any: 'Any', 'none: kids(first: 0)': 'Node', kids: 'Node' },
  Dear: { score: '', 'exact: score(exact: true)': '', page: 'Page', kids: 'Node' },
  Page: { size: '', nodes: 'Node', 'more: nodes': 'Node' },
  Any: { __typename: '' },
}
const NARROWINGS = { Node: ['Cheap', 'Dear'], Any: ['Cheap', 'Dear', 'Node'], Dear: ['Node'] }
const CONDITIONS = ['', '', '', '', '@skip(if: $flag)', '@include(if: $flag)']

function generateQuery(pick) {
  const fragments = []

  function selectionSet(type, depth) {
    return `{ ${times(pick([1, 2, 3]), () => selection(type, depth)).join(' ')} }`
  }

  function selection(type, depth) {
    if (depth === 0) return '__typename'
    const condition = pick(CONDITIONS)
    const form = pick(['field', 'field', 'field', 'inline', 'spread'])
    if (form === 'field') {
      const [field, returns] = pick(Object.entries(FIELDS[type]))
      return `${field} ${condition} ${returns && selectionSet(returns, depth - 1)}`
    }
    const on = pick([type, ...(NARROWINGS[type] ?? [])])
    if (form === 'inline') return `... on ${on} ${condition} ${selectionSet(on, depth - 1)}`
    // A fragment is listed only once complete, so it can be spread again but never within itself.
    let fragment = pick([undefined, ...fragments.filter((each) => each.on === on)])
    if (!fragment) {
      const body = selectionSet(on, depth - 1)
      fragment = { on, body, name: `F${fragments.length}` }
      fragments.push(fragment)
    }
    return `...${fragment.name} ${condition}`
  }

  const body = selectionSet('Query', 5)
  const definitions = fragments.map(({ name, on, body }) => `fragment ${name} on ${on} ${body}`)
  const usesBoth = 'both: page(first: $n) @skip(if: $flag) { size }'
  return `query ($n: Int, $flag: Boolean!) { ${usesBoth} ... ${body} } ${definitions.join(' ')}`
}

/** Resolvers that respect their sizes, and add up what they really did with no help from the plan. */
function countingWorld(pick) {
  const world = { cost: 0 }
  const some = (most, make) => times(pick([most, most, Math.floor(most / 2)]), make)

  function node(type = pick(['Cheap', 'Dear'])) {
    if (pick([false, false, false, false, true])) return null
    world.cost += type === 'Dear' ? 5 : 1
    return {
      __typename: type,
      kids: ({ first }) => some(first, () => node()),
      peers: () => some(DEFAULT_LIST_SIZE, () => node('Cheap')),
      any: () => node(),
      score({ exact }) {
        world.cost += exact ? 5 : 3
        return 1
      },
      page,
    }
  }

  function page({ first }) {
    world.cost += 1
    return { nodes: () => some(first, () => node()) }
  }

  return { world, rootValue: { node: () => node(), page } }
}

test('the estimate is never below the actual cost, nor that below the work done', async () => {
  const policy = tokenBucket({ limit: 1e14, window: '1s' })
  const limiter = createLimiter({ store: stillStore().store, name: 'points', policy })
  const { run } = rig(sdl, { cost: { limiter, defaultListSize: DEFAULT_LIST_SIZE } })
  const seen = { refunded: 0, tight: 0, large: 0 }

  const property = fc.asyncProperty(fc.gen(), fc.context(), async (draw, log) => {
    const pick = (choices) => choices[draw(fc.nat, choices.length - 1)]
    const query = generateQuery(pick)
    const variableValues = { n: pick([undefined, 0, 1, 3]), flag: pick([true, false]) }
    const { world, rootValue } = countingWorld(pick)
    log.log(query)

    const { errors, extensions } = await run(query, {
      rootValue,
      variableValues: JSON.parse(JSON.stringify(variableValues)),
    })

    expect(errors).toBeUndefined()
    const { requestedQueryCost, actualQueryCost } = extensions.cost
    expect(requestedQueryCost).toBeGreaterThanOrEqual(actualQueryCost)
    expect(actualQueryCost).toBeGreaterThanOrEqual(world.cost)
    seen.refunded += Number(actualQueryCost < requestedQueryCost)
    seen.tight += Number(world.cost > 1 && world.cost === requestedQueryCost)
    seen.large += Number(world.cost > 50)
  })
  await fc.assert(property, { seed: 5, numRuns: 400, unbiased: true })

  expect(Math.min(...Object.values(seen))).toBeGreaterThan(10)
})
