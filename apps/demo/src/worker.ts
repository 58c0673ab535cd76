import { createApp } from './service/app.js'
import { createStore } from './service/store.js'
import { HOST, readSettings } from './settings.js'

const settings = readSettings(process.env)
const app = await createApp(createStore(settings))
app.listen(settings.port, HOST)
