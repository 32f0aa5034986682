core_tests += ['store/installs']
