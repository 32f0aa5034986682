core_tests += ['store/disk', 'store/installs', 'store/lock']
if system == 'posix'
  core_tests += 'store/setup/cd'
endif
