core_tests += ['exchange/json', 'exchange/mods', 'exchange/tiled']
