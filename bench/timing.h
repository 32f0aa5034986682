/* The clock and the statistics that the benchmarks share. */
#pragma once

#include <glib.h>

/* Milliseconds of this thread's own processor time, which other programs disturb the least. */
double now (void);
/* Sorts @times. */
double percentile (double *times, guint n_times, int percent);
