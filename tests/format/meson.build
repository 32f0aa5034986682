core_tests += ['format/eng', 'format/name', 'format/sprite']
