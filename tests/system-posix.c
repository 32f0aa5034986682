#include "support.h"

#include <malloc.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

gboolean
test_need_posix (const char *feature)
{
  return TRUE;
}

void
test_make_hard_link (const char *target, const char *path)
{
  g_assert_no_errno (link (target, path));
}

void
test_make_pipe (const char *path)
{
  g_assert_no_errno (mkfifo (path, 0600));
}

void
test_limit_file_size (gsize size)
{
  struct rlimit limit;

  g_assert_no_errno (getrlimit (RLIMIT_FSIZE, &limit));
  limit.rlim_cur = size ? size : limit.rlim_max;
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &limit));
}

#ifdef __SANITIZE_ADDRESS__
gsize __sanitizer_get_current_allocated_bytes (void);
#endif

gsize
test_measure_heap (void)
{
#ifdef __SANITIZE_ADDRESS__
  return __sanitizer_get_current_allocated_bytes ();
#else
  struct mallinfo2 heap = mallinfo2 ();

  return heap.uordblks + heap.hblkhd;
#endif
}
