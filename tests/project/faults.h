/* Makes the disk fail. Linking faults.c replaces the C library's write(), fsync(), rename() and
 * unlink() in the whole program, so the code under test is exactly the product's. */
#pragma once

#include <glib.h>

typedef enum {
  FAULT_DEATH,     /* the process ends with FAULT_EXIT_STATUS, halfway through a write */
  FAULT_ONCE,      /* that call fails */
  FAULT_FOR_GOOD,  /* that call and all later ones fail */
  FAULT_DISK_FULL, /* that write of a whole file and all later ones fail */
  FAULT_INTRUDER,  /* another program does its work just before that call */
} Fault;

#define FAULT_EXIT_STATUS 42

/* Lets @n_good calls through first. Until one strikes, also asserts that nothing is renamed or
 * removed while a write has not been synced, which a power cut would punish. */
void faults_arm (Fault fault, guint n_good);
/* Sets that work, during which no fault strikes. */
void faults_set_intruder (GFunc intrude, gpointer data);
/* Returns whether the fault has struck. */
gboolean faults_disarm (void);

/* Makes root obey file permissions like any other user, or lets it off again. */
void faults_obey_permissions (gboolean obey);
