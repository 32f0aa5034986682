/* Field battles in the window. */
#include "app/panels/army-form.h"
#include "driver.h"
#include "skirmish/kinds.h"
#include "skirmish/model/plan.h"

static guint
count_problems (Driver *driver, const char *rule)
{
  return test_count_problems (&cst_field_domain, driver_record (driver), rule);
}

static void
test_river_battle (Driver *driver, gconstpointer data)
{
  g_autofree CstFieldPlan *plan = NULL;
  g_autoptr (GBytes) file = NULL;

  driver_activate (driver, "new-battles");
  driver_press (driver, "Create");
  driver_await (driver_record (driver)->id.kind == CST_KIND_FIELD);

  driver_press (driver, "Water");
  driver_input (driver, "key p");
  driver_drag (driver, AT (0, 38), AT (79, 41));
  g_assert_cmpuint (count_problems (driver, "way-missing"), ==, 1);

  driver_press (driver, "Bridge");
  driver_drag (driver, AT (30, 30), AT (31, 50));
  driver_press (driver, "Attacker");
  driver_click (driver, AT (20, 66));
  g_assert_cmpuint (count_problems (driver, "way-missing"), ==, 0);
  plan = cst_field_plan_new (&driver_record (driver)->field);
  g_assert_cmpuint (plan->n_bridges, ==, 1);
  g_assert_true (cst_point_equal (plan->homes[CST_PARTY_ATTACKER], AT (20, 66)));

  driver_input (driver, "key ctrl+s");
  driver_await (!driver_is_modified (driver));
  file = test_read (driver->folder, "My battles.skr");
  g_assert_cmpmem (g_bytes_get_region (file, CST_CASTLE_CELLS, 5748, 1), CST_CASTLE_CELLS,
                   driver_record (driver)->field.terrain, CST_CASTLE_CELLS);

  driver_input (driver, "key ctrl+z ctrl+z");
  g_assert_cmpuint (count_problems (driver, "way-missing"), ==, 1);
}

static void
test_armies (Driver *driver, gconstpointer data)
{
  const CstBriefing *briefing;
  GtkSpinButton *peasants;

  cst_workspace_show_panel (driver_find (driver->window, CST_TYPE_WORKSPACE), "details");
  driver_settle (driver);
  peasants = driver_find (driver_find (driver->window, CST_TYPE_ARMY_FORM), GTK_TYPE_SPIN_BUTTON);
  gtk_spin_button_set_value (peasants, 1048);

  briefing = &driver_record (driver)->skirmish.briefing;
  g_assert_cmpuint (cst_briefing_get_count (briefing, CST_PARTY_ATTACKER, CST_TROOP_PEASANTS), ==,
                    1048);
  driver_await_text ("3728 : 768");
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  driver_add ("/fields/river-battle", "castle:0", test_river_battle);
  driver_add ("/fields/armies", "skirmish:0", test_armies);
  return g_test_run ();
}
