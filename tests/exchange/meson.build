core_tests += ['exchange/every-kind', 'exchange/json', 'exchange/mods/installed', 'exchange/mods/mods', 'exchange/samples', 'exchange/tiled']
