#include "project/faults.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/capability.h>
#include <stdio.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

static struct {
  gboolean is_armed, has_struck, is_unsynced;
  Fault fault;
  guint n_good;
  GFunc intrude;
  gpointer data;
} disk;

void
faults_arm (Fault fault, guint n_good)
{
  disk.has_struck = disk.is_unsynced = FALSE;
  disk.fault = fault;
  disk.n_good = n_good;
  disk.is_armed = TRUE;
}

void
faults_set_intruder (GFunc intrude, gpointer data)
{
  disk.intrude = intrude;
  disk.data = data;
}

gboolean
faults_disarm (void)
{
  disk.is_armed = FALSE;
  return disk.has_struck;
}

static gboolean
strikes (gboolean needs_space)
{
  if (!disk.is_armed || (disk.fault == FAULT_DISK_FULL && !needs_space) ||
      (disk.fault == FAULT_ONCE && disk.has_struck))
    return FALSE;
  if (disk.n_good > 0) {
    disk.n_good--;
    return FALSE;
  }
  disk.has_struck = TRUE;
  if (disk.fault != FAULT_INTRUDER)
    return TRUE;

  disk.is_armed = FALSE;
  disk.intrude (disk.data, NULL);
  return FALSE;
}

static int
fail (void)
{
  if (disk.fault == FAULT_DEATH)
    _exit (FAULT_EXIT_STATUS);

  errno = disk.fault == FAULT_DISK_FULL ? ENOSPC : EIO;
  return -1;
}

static void
assert_synced (void)
{
  g_assert_false (disk.is_armed && !disk.has_struck && disk.is_unsynced);
}

/* The parameters have the C library's names, less their underscores. */
ssize_t
write (int fd, const void *buf, size_t n)
{
  struct stat status;

  if (disk.is_armed && fd > STDERR_FILENO && fstat (fd, &status) == 0 && S_ISREG (status.st_mode)) {
    if (strikes ((off_t) n >= status.st_size)) {
      syscall (SYS_write, fd, buf, n / 2);
      return fail ();
    }
    disk.is_unsynced = TRUE;
  }
  return syscall (SYS_write, fd, buf, n);
}

/* Only the order of the calls matters here, so the real disk is not kept waiting. */
int
fsync (int fd)
{
  disk.is_unsynced = FALSE;
  return strikes (FALSE) ? fail () : 0;
}

int
rename (const char *old, const char *new)
{
  assert_synced ();
  return strikes (FALSE) ? fail () : renameat (AT_FDCWD, old, AT_FDCWD, new);
}

int
unlink (const char *name)
{
  assert_synced ();
  return access (name, F_OK) == 0 && strikes (FALSE) ? fail () : unlinkat (AT_FDCWD, name, 0);
}

void
faults_obey_permissions (gboolean obey)
{
  struct __user_cap_header_struct header = { _LINUX_CAPABILITY_VERSION_3 };
  struct __user_cap_data_struct sets[_LINUX_CAPABILITY_U32S_3] = { 0 };

  g_assert_no_errno (syscall (SYS_capget, &header, sets));
  sets[0].effective = obey ? 0 : sets[0].permitted;
  g_assert_no_errno (syscall (SYS_capset, &header, sets));
}
