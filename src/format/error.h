/* The one error domain. Messages are translated, and name the file or cell and the cause. */
#pragma once

#include <glib.h>

#define CST_ERROR (cst_error_quark ())

typedef enum {
  CST_ERROR_REFUSED,      /* a sound request that the game's rules do not allow */
  CST_ERROR_NEEDS_DESIGN, /* a refusal: siege damage cannot hold this, but the design can */
  CST_ERROR_USAGE,        /* no such record, brush, cell or option */
  CST_ERROR_FORMAT,       /* a file is not what it should be */
  CST_ERROR_CONFLICT,     /* a record changed on disk since it was read */
  CST_ERROR_BUSY,         /* another writer holds the folder */
} CstError;

GQuark cst_error_quark (void);

/* Sets @error and returns FALSE, for `return cst_fail (...)`. */
gboolean cst_fail (GError **error, CstError code, const char *format, ...) G_GNUC_PRINTF (3, 4);

/* Whether @error is a refused edit rather than bad usage or a bad file. */
gboolean cst_error_is_refusal (const GError *error);
