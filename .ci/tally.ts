import type { Reporter } from 'vitest/node'

/** Ends a run with `N passed, N failed`. An error outside any test counts as a failure too. */
export const tally: Reporter = {
  onTestRunEnd(modules, unhandledErrors) {
    const count = (state: 'passed' | 'failed') =>
      modules.flatMap((module) => [...module.children.allTests(state)]).length
    const broken = modules
      .flatMap((module) => [module, ...module.children.allSuites()])
      .filter((suite) => suite.errors().length > 0)
    const failed = count('failed') + broken.length + unhandledErrors.length
    console.log(`${count('passed')} passed, ${failed} failed`)
  },
}
