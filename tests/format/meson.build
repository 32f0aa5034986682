core_tests += ['format/battle-texts', 'format/bitmaps', 'format/skr', 'format/eng', 'format/name', 'format/sprite']
