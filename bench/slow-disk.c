/* Preloaded into the window: makes every sync take 200 ms longer, and keeps in the file that
 * BENCH_STALLS names a line for each long turn of the main loop, in milliseconds. */
#include <dlfcn.h>
#include <glib.h>
#include <stdio.h>
#include <unistd.h>

#define DELAY (200 * G_TIME_SPAN_MILLISECOND)
#define WORTH_NOTING G_TIME_SPAN_MILLISECOND

static int
sync_slowly (const char *name, int file)
{
  int (*real) (int) = dlsym (RTLD_NEXT, name);

  g_usleep (DELAY);
  return real (file);
}

int
fsync (int fd)
{
  return sync_slowly ("fsync", fd);
}

int
fdatasync (int fildes)
{
  return sync_slowly ("fdatasync", fildes);
}

static int
watch_poll (GPollFD *files, guint n_files, int timeout)
{
  static gint64 woken;
  static FILE *log;
  gint64 busy = g_get_monotonic_time () - woken;
  int result;

  if (!log)
    log = fopen (g_getenv ("BENCH_STALLS"), "ae");
  if (log && woken && busy > WORTH_NOTING) {
    fprintf (log, "%" G_GINT64_FORMAT "e-3\n", busy);
    fflush (log);
  }

  result = g_poll (files, n_files, timeout);
  woken = g_get_monotonic_time ();
  return result;
}

__attribute__ ((constructor)) static void
watch_main_loop (void)
{
  g_main_context_set_poll_func (NULL, watch_poll);
}
