/**
 * Declares `@rateLimit` and `@skipRateLimit`. Also shipped as `@rl/graphql/rate-limit.graphql`.
 *
 * @example
 * new ApolloServer({ typeDefs: [rateLimitTypeDefs, typeDefs], resolvers })
 */
export const rateLimitTypeDefs: string = `
"Limits how often a field runs. On a type or an interface, it limits each of the fields."
directive @rateLimit(
  "Units per window."
  limit: Int
  "A number with a unit, such as 30s or 1h."
  window: String
  algorithm: RateLimitAlgorithm = SLIDING_WINDOW
  "A limiter given in code, in place of limit, window and algorithm."
  limiter: String
  "What is counted apart: caller (the default), global, args.<path>, parent.<path> or a key function."
  by: [String!]
  "Fields that name one bucket share its count."
  bucket: String
  "Units per execution."
  cost: Int = 1
  "An argument whose value or length multiplies the cost."
  costArg: String
) repeatable on FIELD_DEFINITION | OBJECT | INTERFACE

"Frees a field from the limits of its type and its interfaces."
directive @skipRateLimit on FIELD_DEFINITION

enum RateLimitAlgorithm {
  FIXED_WINDOW
  SLIDING_LOG
  SLIDING_WINDOW
  TOKEN_BUCKET
  LEAKY_BUCKET
}
`

/**
 * Declares `@cost` and `@listSize`. Also shipped as `@rl/graphql/cost.graphql`. A subgraph imports
 * them from Federation instead.
 *
 * @example
 * new ApolloServer({ typeDefs: [costTypeDefs, typeDefs], resolvers })
 */
export const costTypeDefs: string = `
"What one value adds to the cost of an operation."
directive @cost(
  weight: Int!
) on ARGUMENT_DEFINITION | ENUM | FIELD_DEFINITION | INPUT_FIELD_DEFINITION | OBJECT | SCALAR

"How long a list can be."
directive @listSize(
  assumedSize: Int
  slicingArguments: [String!]
  sizedFields: [String!]
  requireOneSlicingArgument: Boolean = true
) on FIELD_DEFINITION
`
