core_tests += ['edit/history', 'edit/record', 'edit/stroke']
