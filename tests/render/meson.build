core_tests += ['render/art', 'render/cache', 'render/castles', 'render/picture', 'render/poster', 'render/scene']
