core_tests += ['render/art', 'render/cache', 'render/picture', 'render/scene']
