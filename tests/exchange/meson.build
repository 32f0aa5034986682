core_tests += ['exchange/every-kind', 'exchange/json', 'exchange/mods', 'exchange/samples', 'exchange/tiled']
