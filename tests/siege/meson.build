core_tests += ['siege/rules']
