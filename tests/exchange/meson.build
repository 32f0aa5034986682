core_tests += ['exchange/json']
