core_tests += ['project/opening', 'project/saving']
