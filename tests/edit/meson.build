core_tests += ['edit/record']
