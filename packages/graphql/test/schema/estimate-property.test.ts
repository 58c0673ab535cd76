import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { generateQuery } from './pricing-queries.js'
import { costsOf, priced } from './pricing-rig.js'
import { aliases, codes, times } from './rig.js'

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
  const { run } = priced(sdl, { limit: 1e14, defaultListSize: DEFAULT_LIST_SIZE })
  const seen = { refunded: 0, tight: 0, large: 0 }

  const property = fc.property(fc.gen(), fc.context(), async (draw, log) => {
    const pick = (choices) => choices[draw(fc.nat, choices.length - 1)]
    const query = generateQuery(pick, FIELDS, NARROWINGS)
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

describe('on a schema with no annotations', () => {
  const plainSdl = `
    type Query { node: Node page(first: Int): Page list(limit: Int = 3): List }
    interface Node { id: ID kids(take: Int): [Node] tags(first: Int): [String] }
    type Leaf implements Node { id: ID kids(take: Int): [Node] tags(first: Int): [String] }
    type Branch implements Node {
      id: ID
      kids(take: Int = 4): [Node]
      tags(first: Int): [String]
      peers: [Branch]
      page(first: Int, last: Int): Page
    }
    type Page { edges: [Edge] nodes: [Node] size: Int }
    type Edge { node: Node }
    type List { items: [Node] }
  `
  const manyIds = aliases(250, 'id')
  const manyEmpty = aliases(250, 'kids(take: 0) { id }').replaceAll('x', 'y')
  const fields = {
    Query: {
      node: 'Node',
      page: 'Page',
      'pageN: page(first: $n)': 'Page',
      'listN: list(limit: $n)': 'List',
    },
    Node: { id: '', kids: 'Node', 'kidsN: kids(take: $n)': 'Node', 'tags(first: 300)': '' },
    Leaf: { __typename: '', [`${manyIds} id`]: '', [`${manyEmpty} id`]: '', kids: 'Node' },
    Branch: { peers: 'Branch', 'page(first: 1, last: $n)': 'Page', 'tagsN: tags(first: $n)': '' },
    Page: { size: '', nodes: 'Node', edges: 'Edge' },
    Edge: { node: 'Node' },
    List: { items: 'Node' },
  }
  const narrowings = { Node: ['Leaf', 'Branch'], Leaf: ['Node'], Branch: ['Node'] }
  const CEILING = 1500

  /** Answers every field with as much as was asked for at most, and counts what it does. */
  function countingResolver(pick) {
    const work = { objects: 0, values: 0 }

    function object(__typename, length?) {
      work.objects++
      return { __typename, length }
    }

    function fieldResolver(parent, { first, last, limit, take }, _, { fieldName }) {
      const sizes = [first, last, limit, take].filter((size) => size !== undefined)
      const asked = sizes.length > 0 ? Math.max(...sizes) : DEFAULT_LIST_SIZE
      const some = (most, make) => times(pick([most, most, Math.floor(most / 2)]), make)
      const node = () => (pick([1, 1, 1, 0]) ? object(pick(['Leaf', 'Branch'])) : null)
      const answers = {
        node,
        page: () => object('Page', asked),
        list: () => object('List', asked),
        kids: () => (asked === 0 ? [] : some(asked, node)),
        tags: () => some(asked, String),
        peers: () => some(DEFAULT_LIST_SIZE, () => object('Branch')),
        edges: () => some(parent.length, () => object('Edge')),
        nodes: () => some(parent.length, node),
        items: () => some(parent.length, node),
      }
      const answer = answers[fieldName] ? answers[fieldName]() : 1
      work.values += fieldName === 'tags' ? Math.max(1, answer.length) : 1
      return answer
    }
    return { work, fieldResolver }
  }

  test('the work of an admitted operation is bounded by its price', async () => {
    const options = { limit: 1e14, maxPerOperation: CEILING, defaultListSize: DEFAULT_LIST_SIZE }
    const { runUnvalidated } = priced(plainSdl, options)
    const seen = { tooExpensive: 0, negative: 0, refunded: 0, tight: 0, manyValues: 0 }

    const property = fc.property(fc.gen(), fc.context(), async (draw, log) => {
      const pick = (choices) => choices[draw(fc.nat, choices.length - 1)]
      const query = generateQuery(pick, fields, narrowings)
      const variableValues = { n: pick([undefined, -1, 0, 1, 3, 7, 40]), flag: pick([true, false]) }
      const { work, fieldResolver } = countingResolver(pick)
      log.log(query)

      const result = await runUnvalidated(query, {
        fieldResolver,
        variableValues: JSON.parse(JSON.stringify(variableValues)),
      })

      if (result.errors) {
        const isNegative = variableValues.n < 0
        expect(codes(result)).toEqual([
          expect.stringMatching(isNegative ? /BAD_USER_INPUT|TOO_EXPENSIVE/ : /TOO_EXPENSIVE/),
        ])
        expect(work).toEqual({ objects: 0, values: 0 })
        seen[isNegative ? 'negative' : 'tooExpensive']++
        return
      }
      const [requested, actual] = costsOf(result)
      expect(requested).toBeLessThanOrEqual(CEILING)
      expect(actual).toBeLessThanOrEqual(requested)
      expect(actual).toBeGreaterThanOrEqual(Math.max(1, work.objects))
      // Each object, and the root, has 100 free values. Every other value has cost a point.
      expect(work.values).toBeLessThanOrEqual(actual + 100 * (work.objects + 1))
      seen.refunded += Number(actual < requested)
      seen.tight += Number(work.objects > 1 && work.objects === requested)
      seen.manyValues += Number(work.values > 100 * (work.objects + 1))
    })
    await fc.assert(property, { seed: 7, numRuns: 500, unbiased: true })

    for (const [kind, count] of Object.entries(seen)) expect(count, kind).toBeGreaterThan(5)
  })
})
