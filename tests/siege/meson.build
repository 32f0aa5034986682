core_tests += ['siege/generator', 'siege/pieces', 'siege/rules', 'siege/selection', 'siege/walls']
