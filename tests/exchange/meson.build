core_tests += ['exchange/json', 'exchange/tiled']
