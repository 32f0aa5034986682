core_tests += ['project/saving']
