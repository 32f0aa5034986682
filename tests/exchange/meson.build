core_tests += ['exchange/json', 'exchange/mods', 'exchange/samples', 'exchange/tiled']
