std = 'lua51'
read_globals = { 'redis', 'struct', 'KEYS', 'ARGV', 'run' }
include_files = { 'packages/*/src/**/*.lua', 'apps/*/*.lua' }
