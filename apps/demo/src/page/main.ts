import { startComparison } from './comparison.js'
import { startRequestPanel } from './request-panel.js'
import { startStorePanel } from './store-panel.js'

startStorePanel()
startRequestPanel()
startComparison()
