/* The desktop file, metainfo, MIME type, icons and Flatpak manifest agree with the program and
 * with each other, which no validator of a single file can tell. */

#include "config.h"

#include <gio/gio.h>
#include <json-glib/json-glib.h>

#include "support.h"

static char *
read_text (const char *path)
{
  g_autoptr (GError) error = NULL;
  char *text = NULL;

  g_file_get_contents (path, &text, NULL, &error);
  g_assert_no_error (error);
  return text;
}

static char *
read_built (const char *name)
{
  return read_text (g_test_get_filename (G_TEST_BUILT, "..", "data", name, NULL));
}

static char *
desktop_value (const char *key)
{
  g_autofree char *text = read_built (APP_ID ".desktop");
  g_autoptr (GKeyFile) file = g_key_file_new ();

  g_assert_true (g_key_file_load_from_data (file, text, -1, G_KEY_FILE_NONE, NULL));
  return g_key_file_get_string (file, G_KEY_FILE_DESKTOP_GROUP, key, NULL);
}

static void
install_mime_type (void)
{
  g_autofree char *text = read_built (APP_ID ".xml");
  g_autofree char *database = g_build_filename (g_get_user_data_dir (), "mime", NULL);
  g_autofree char *packages = g_build_filename (database, "packages", NULL);
  g_autofree char *package = g_build_filename (packages, APP_ID ".xml", NULL);
  g_autoptr (GSubprocess) update = NULL;

  g_assert_no_errno (g_mkdir_with_parents (packages, 0700));
  g_assert_true (g_file_set_contents (package, text, -1, NULL));
  update = g_subprocess_new (G_SUBPROCESS_FLAGS_STDERR_SILENCE, NULL, "update-mime-database",
                             database, NULL);
  g_assert_nonnull (update);
  g_assert_true (g_subprocess_wait_check (update, NULL, NULL));
  g_content_type_set_mime_dirs ((const char *[]){ database, NULL });
}

static void
test_mod_opens_with_castellan (void)
{
  static const char *const names[] = { "Isles.l2mod", "ISLES.L2MOD" };
  g_autofree char *handled = desktop_value (G_KEY_FILE_DESKTOP_KEY_MIME_TYPE);
  g_autofree char *command = desktop_value (G_KEY_FILE_DESKTOP_KEY_EXEC);
  g_auto (GStrv) types = g_strsplit (handled, ";", -1);

  install_mime_type ();
  for (gsize i = 0; i < G_N_ELEMENTS (names); i++) {
    g_autofree char *type = g_content_type_guess (names[i], NULL, 0, NULL);

    g_assert_cmpstr (type, ==, types[0]);
  }
  g_assert_cmpstr (command, ==, "castellan %f");
}

static void
test_application_icon (void)
{
  const char *theme = g_test_get_filename (G_TEST_DIST, "..", "data", "icons", "hicolor", NULL);
  g_autofree char *icon = desktop_value (G_KEY_FILE_DESKTOP_KEY_ICON);
  g_autofree char *full = g_strdup_printf ("%s/scalable/apps/%s.svg", theme, icon);
  g_autofree char *symbolic = g_strdup_printf ("%s/symbolic/apps/%s-symbolic.svg", theme, icon);

  g_assert_cmpstr (icon, ==, APP_ID);
  g_assert_true (g_file_test (full, G_FILE_TEST_IS_REGULAR));
  g_assert_true (g_file_test (symbolic, G_FILE_TEST_IS_REGULAR));
}

/* GTK recolours fills only, so a stroke would stay dark in the dark style. */
static void
test_symbolic_icons (void)
{
  const char *folder = g_test_get_filename (G_TEST_DIST, "..", "ui", "icons", NULL);
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  const char *name;

  g_assert_nonnull (dir);
  while ((name = g_dir_read_name (dir)) != NULL) {
    g_autofree char *path = g_build_filename (folder, name, NULL);
    g_autofree char *text = read_text (path);

    g_test_message ("%s", name);
    g_assert_true (g_str_has_suffix (name, "-symbolic.svg"));
    g_assert_nonnull (strstr (text, "viewBox=\"0 0 16 16\""));
    g_assert_null (strstr (text, "stroke"));
  }
}

static void
test_metainfo (void)
{
  g_autofree char *text = read_built (APP_ID ".metainfo.xml");
  const char *newest = strstr (text, "<release ");

  g_assert_nonnull (strstr (text, "<id>" APP_ID "</id>"));
  g_assert_nonnull (strstr (text, ">" APP_ID ".desktop</launchable>"));
  g_assert_nonnull (newest);
  g_assert_true (g_str_has_prefix (newest, "<release version=\"" PACKAGE_VERSION "\""));
}

/* Files come through the portal, and nothing needs the network. */
static void
test_sandbox (void)
{
  g_autofree char *text =
    read_text (g_test_get_filename (G_TEST_DIST, "..", "flatpak", APP_ID ".json", NULL));
  g_autoptr (JsonNode) root = json_from_string (text, NULL);
  g_autofree char *permissions = NULL;
  JsonObject *manifest;

  g_assert_nonnull (root);
  manifest = json_node_get_object (root);
  permissions = json_to_string (json_object_get_member (manifest, "finish-args"), FALSE);
  g_assert_cmpstr (json_object_get_string_member (manifest, "id"), ==, APP_ID);
  g_assert_cmpstr (permissions, ==,
                   "[\"--share=ipc\",\"--socket=wayland\",\"--socket=fallback-x11\","
                   "\"--device=dri\"]");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/packaging/mod-opens-with-castellan", test_mod_opens_with_castellan);
  g_test_add_func ("/packaging/application-icon", test_application_icon);
  g_test_add_func ("/packaging/symbolic-icons", test_symbolic_icons);
  g_test_add_func ("/packaging/metainfo", test_metainfo);
  g_test_add_func ("/packaging/sandbox", test_sandbox);
  return g_test_run ();
}
