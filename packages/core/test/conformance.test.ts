import { memoryStore } from '@rl/core'
import { storeConformance } from '@rl/testing/conformance'

storeConformance((now) => memoryStore({ now }))
