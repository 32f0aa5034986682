core_tests += ['edit/history', 'edit/properties', 'edit/record', 'edit/stroke']
