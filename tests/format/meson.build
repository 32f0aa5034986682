core_tests += ['format/name']
