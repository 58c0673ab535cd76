import type { Site, SiteKind } from '../harness/site.js'
import type { Row } from '../report/row.js'

export interface Suite {
  title: string
  site: SiteKind
  /** Runs again on the server that `--also` names. */
  isRepeated?: boolean
  rows(site: Site): AsyncIterable<Row>
}
