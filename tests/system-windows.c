#include "support.h"

#include <malloc.h>
#include <windows.h>

gboolean
test_need_posix (const char *feature)
{
  g_test_skip_printf ("It needs POSIX for %s", feature);
  return FALSE;
}

void
test_make_hard_link (const char *target, const char *path)
{
  g_autofree gunichar2 *wide_target = g_utf8_to_utf16 (target, -1, NULL, NULL, NULL);
  g_autofree gunichar2 *wide_path = g_utf8_to_utf16 (path, -1, NULL, NULL, NULL);

  g_assert_true (CreateHardLinkW (wide_path, wide_target, NULL));
}

void
test_make_pipe (const char *path)
{
  g_assert_not_reached ();
}

void
test_limit_file_size (gsize size)
{
  g_assert_not_reached ();
}

gsize
test_measure_heap (void)
{
  _HEAPINFO block = { NULL };
  gsize size = 0;

  while (_heapwalk (&block) == _HEAPOK)
    if (block._useflag == _USEDENTRY)
      size += block._size;
  g_assert_cmpuint (size, >, 0);
  return size;
}
