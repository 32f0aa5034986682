#include "format/error.h"
#include "support.h"

static void
test_every_byte_survives (void)
{
  for (int byte = ' '; byte <= G_MAXUINT8; byte++) {
    CstName name = { { 'a', (char) byte } }, again;
    g_autofree char *text = cst_name_dup (&name);

    g_assert_true (cst_name_set_verbatim (&again, text, NULL));
    g_assert_cmpmem (&again, sizeof again, &name, sizeof name);
  }
}

static void
test_accents_may_come_apart (void)
{
  CstName name;

  g_assert_true (cst_name_set (&name, "Ko\u0308ln", NULL));
  g_assert_cmpstr (name.text, ==, "K\x94ln");
}

static void
test_spaces_are_tidied (void)
{
  CstName name;

  g_assert_true (cst_name_set (&name, " \u00a0Isle\u00a0of\u202fMan \r\n", NULL));
  g_assert_cmpstr (name.text, ==, "Isle of Man");
  g_assert_false (cst_name_set (&name, "\u00a0", NULL));
}

static void
test_refusals_keep_the_old_name (void)
{
  g_autofree char *too_long = g_strnfill (CST_NAME_SIZE, 'a');
  const char *refused[] = { "", "   ", "Łódź", "A & B", "Tab\there", "\xFF", too_long };
  CstName name = { "Kent" };

  for (guint i = 0; i < G_N_ELEMENTS (refused); i++) {
    g_autoptr (GError) error = NULL;

    g_assert_false (cst_name_set (&name, refused[i], &error));
    g_assert_error (error, CST_ERROR, CST_ERROR_REFUSED);
    g_assert_cmpstr (name.text, ==, "Kent");
  }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/name/every-byte-survives", test_every_byte_survives);
  g_test_add_func ("/name/accents-may-come-apart", test_accents_may_come_apart);
  g_test_add_func ("/name/refusals-keep-the-old-name", test_refusals_keep_the_old_name);
  g_test_add_func ("/name/spaces-are-tidied", test_spaces_are_tidied);
  return g_test_run ();
}
