core_tests += ['format/battle-texts', 'format/skr', 'format/eng', 'format/name', 'format/sprite']
