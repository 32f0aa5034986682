core_tests += ['store/disk', 'store/installs', 'store/lock', 'store/setup/cd']
