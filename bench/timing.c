#include "timing.h"

#include <stdlib.h>
#include <time.h>

double
now (void)
{
  struct timespec time;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &time);
  return time.tv_sec * 1e3 + time.tv_nsec / 1e6;
}

static int
compare_times (gconstpointer a, gconstpointer b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

double
percentile (double *times, guint n_times, int percent)
{
  qsort (times, n_times, sizeof *times, compare_times);
  return times[(n_times - 1) * percent / 100];
}
