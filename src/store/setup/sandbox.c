#include "store/setup/sandbox.h"

#include <gio/gio.h>

#define HOST_PATH_ATTRIBUTE "xattr::document-portal.host-path"

gboolean
cst_sandbox_is_active (void)
{
  return g_getenv ("FLATPAK_ID") != NULL;
}

char *
cst_sandbox_find_host_path (const char *folder)
{
  g_autoptr (GFile) file = g_file_new_for_path (folder);
  g_autoptr (GFileInfo) info = g_file_query_info (file, HOST_PATH_ATTRIBUTE, 0, NULL, NULL);
  const char *told = info ? g_file_info_get_attribute_string (info, HOST_PATH_ATTRIBUTE) : NULL;
  g_autoptr (GString) path = g_string_new (told);
  char *host_path;

  if (!told || !cst_sandbox_is_active ())
    return g_strdup (folder);

  /* GIO writes each byte beyond ASCII as \xNN, which is %NN in all but its mark. */
  g_string_replace (path, "%", "%25", 0);
  g_string_replace (path, "\\x", "%", 0);
  host_path = g_uri_unescape_string (path->str, NULL);
  return host_path ? host_path : g_strdup (folder);
}
