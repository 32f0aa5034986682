/* Filling a slot afresh: new, duplicated and generated maps and castles. */
#include "app/window/window-private.h"

#include <glib/gi18n.h>

#include "app/dialogs/dialogs.h"
#include "app/dialogs/generator-dialog.h"
#include "app/widgets/slot-picker.h"
#include "app/widgets/template-picker.h"
#include "app/widgets/widgets.h"
#include "campaign/populate/starts.h"
#include "project/files.h"
#include "project/slots.h"
#include "store/role.h"

#define PICKER "castellan-picker"
#define CHOICE "castellan-choice"
#define NEW_MAP_BRUSH_SIZE 9 /* so that one stroke makes a county */
#define NEW_RIVER_WIDTH 4

/* Lays @choice, which may be NULL, under the picker. */
static GtkWidget *
ask_for_slot (CstWindow *self, const char *heading, const char *body, GtkWidget *picker,
              GtkWidget *choice)
{
  GtkWidget *dialog = cst_ask (self, heading, body, _ ("_Cancel"));
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 12);

  gtk_box_append (GTK_BOX (box), picker);
  if (choice)
    gtk_box_append (GTK_BOX (box), choice);
  g_object_set_data (G_OBJECT (dialog), PICKER, picker);
  g_object_set_data (G_OBJECT (dialog), CHOICE, choice);
  cst_ask_set_extra (dialog, box);
  return dialog;
}

static CstDocument *
chosen_slot (GtkWidget *dialog)
{
  return cst_slot_picker_get_document (g_object_get_data (G_OBJECT (dialog), PICKER));
}

static const CstKindInfo *
shown_kind (CstWindow *self)
{
  return cst_document_get_kind (cst_editor_get_document (self->editor));
}

static void
generate (CstWindow *self, GVariant *parameter)
{
  cst_generator_dialog_present (GTK_WINDOW (self), self->editor, FALSE, NULL);
}

static gboolean
can_generate (CstWindow *self)
{
  return cst_window_shows_map (self) || shown_kind (self)->generator;
}

static void
populate (CstWindow *self, GVariant *parameter)
{
  cst_generator_dialog_present (GTK_WINDOW (self), self->editor, TRUE, NULL);
}

static void
on_generate_in_slot (gpointer self, GtkWidget *dialog)
{
  cst_editor_set_document (CST_WINDOW (self)->editor, chosen_slot (dialog));
  generate (self, NULL);
}

/* Leaves @title alone when nothing was typed. */
static void
read_title (GtkWidget *dialog, CstName *title, GError **error)
{
  const char *text = gtk_editable_get_text (g_object_get_data (G_OBJECT (dialog), CHOICE));

  if (*text)
    cst_name_set (title, text, error);
}

static void
on_generate_map (gpointer window, GtkWidget *dialog)
{
  CstWindow *self = window;
  g_autoptr (GError) error = NULL;
  CstName title = { 0 };

  read_title (dialog, &title, &error);
  if (error)
    cst_window_toast (self, error->message);
  cst_editor_set_document (self->editor, chosen_slot (dialog));
  cst_generator_dialog_present (window, self->editor, FALSE, &title);
}

/* Returns FALSE, having said why, when the map had to go without its title. */
static gboolean
start_map (CstWindow *self, GtkWidget *dialog)
{
  CstDocument *slot = chosen_slot (dialog);
  g_autoptr (CstRecord) map = cst_document_edit (slot);
  g_autoptr (GError) error = NULL;

  cst_document_get_domain (slot)->clear (map);
  read_title (dialog, &map->map.title, &error);
  cst_editor_replace (self->editor, slot, map, _ ("New Map"));
  if (error)
    cst_window_toast (self, error->message);
  return error == NULL;
}

static void
on_trace_map (gpointer self, GtkWidget *dialog)
{
  start_map (self, dialog);
  g_action_group_activate_action (self, "trace", NULL);
}

static void
on_new_map (gpointer window, GtkWidget *dialog)
{
  CstWindow *self = window;

  if (start_map (self, dialog))
    cst_window_toast (
      self, _ ("Paint each county onto the sea, then let Fix All add what the game needs"));
  cst_editor_choose_county (self->editor, 1);
  g_object_set (self->editor, "size", NEW_MAP_BRUSH_SIZE, "land-only", FALSE, NULL);
  cst_workspace_show_panel (self->workspace, "paint");
  gtk_widget_grab_focus (GTK_WIDGET (cst_workspace_get_canvas (self->workspace)));
}

static char *
describe_slots (void)
{
  g_autoptr (GString) campaigns = g_string_new (NULL);

  for (guint slot = 0; slot < CST_LISTED_SLOTS; slot++)
    if (cst_starts_for_campaign (slot) > 0)
      g_string_append_printf (campaigns, "%s%u", campaigns->len > 0 ? ", " : "", slot);

  return g_strdup_printf (_ ("The campaigns use slots %s. The game never lists slots from %d up."),
                          campaigns->str, CST_LISTED_SLOTS);
}

static void
new_map (CstWindow *self, GVariant *parameter)
{
  g_autofree char *slots = describe_slots ();
  GtkWidget *picker = cst_slot_picker_new_for_maps (cst_editor_get_project (self->editor), FALSE);
  GtkWidget *dialog =
    ask_for_slot (self, _ ("New Map"), slots, picker, cst_entry_new (_ ("Title")));

  cst_ask_add_answer (dialog, "trace", _ ("_Trace a Picture…"), CST_ANSWER_PLAIN, on_trace_map);
  cst_ask_add_answer (dialog, "generate", _ ("_Generate…"), CST_ANSWER_PLAIN, on_generate_map);
  cst_ask_add_answer (dialog, "create", _ ("C_reate"), CST_ANSWER_SUGGESTED, on_new_map);
  cst_ask_set_focus (dialog, g_object_get_data (G_OBJECT (dialog), CHOICE));
}

static gboolean
has_maps (CstWindow *self)
{
  return cst_project_lookup_map (cst_editor_get_project (self->editor), 0) != NULL;
}

static void
on_new_castle (gpointer window, GtkWidget *dialog)
{
  CstWindow *self = window;

  cst_editor_replace (
    self->editor, chosen_slot (dialog),
    cst_template_picker_get_record (g_object_get_data (G_OBJECT (dialog), CHOICE)),
    _ ("New Castle"));
  g_object_set (self->editor, "brush", "wall", NULL);
  cst_editor_set_tool (self->editor, CST_TOOL_RECT);
}

static void
on_castle_slot_changed (CstTemplatePicker *templates, GParamSpec *pspec, CstSlotPicker *picker)
{
  cst_template_picker_set_slot (templates, cst_slot_picker_get_document (picker));
}

static void
new_castle (CstWindow *self, GVariant *parameter)
{
  GtkWidget *picker = cst_slot_picker_new_for_family (
    cst_editor_get_project (self->editor), CST_KIND_CASTLE, cst_editor_get_document (self->editor));
  GtkWidget *templates = cst_template_picker_new (self->editor);
  GtkWidget *dialog = ask_for_slot (self, _ ("New Castle"), NULL, picker, templates);

  g_signal_connect_object (picker, "notify::document", G_CALLBACK (on_castle_slot_changed),
                           templates, G_CONNECT_SWAPPED);
  on_castle_slot_changed (CST_TEMPLATE_PICKER (templates), NULL, CST_SLOT_PICKER (picker));
  cst_ask_add_answer (dialog, "generate", _ ("_Generate…"), CST_ANSWER_PLAIN, on_generate_in_slot);
  cst_ask_add_answer (dialog, "replace", _ ("_Replace"), CST_ANSWER_SUGGESTED, on_new_castle);
}

static gboolean
has_castles (CstWindow *self)
{
  const GPtrArray *documents = cst_project_get_documents (cst_editor_get_project (self->editor));

  for (guint i = 0; i < documents->len; i++)
    if (cst_record_id_is_design (cst_document_get_id (documents->pdata[i])))
      return TRUE;

  return FALSE;
}

static void
on_new_battles (gpointer window, GtkWidget *dialog)
{
  CstWindow *self = window;
  const char *typed = gtk_editable_get_text (GTK_EDITABLE (cst_ask_get_extra (dialog)));
  g_autoptr (GError) error = NULL;
  CstDocument *first =
    cst_project_add_file (cst_editor_get_project (self->editor), CST_ROLE_FIELDS, typed, &error);

  if (!cst_window_check (self, _ ("Could Not Make the File"), error))
    return;

  cst_editor_set_document (self->editor, first);
  g_object_set (self->editor, "brush", "water", "size", NEW_RIVER_WIDTH, NULL);
  cst_workspace_show_panel (self->workspace, "paint");
  gtk_widget_grab_focus (GTK_WIDGET (cst_workspace_get_canvas (self->workspace)));
}

static void
new_battles (CstWindow *self, GVariant *parameter)
{
  GtkWidget *name = cst_entry_new (_ ("File name"));
  GtkWidget *dialog =
    cst_ask (self, _ ("New Field Battles"),
             _ ("A new file in the game folder holds twenty blank battles. The game offers it "
                "under Skirmish, which comes with the Siege Pack."),
             _ ("_Cancel"));

  gtk_editable_set_text (GTK_EDITABLE (name), _ ("My battles"));
  cst_ask_set_extra (dialog, name);
  cst_ask_add_answer (dialog, "create", _ ("C_reate"), CST_ANSWER_SUGGESTED, on_new_battles);
  cst_ask_set_focus (dialog, name);
}

static void
on_duplicate (gpointer window, GtkWidget *dialog)
{
  CstWindow *self = window;
  CstDocument *slot = chosen_slot (dialog);
  g_autoptr (CstRecord) copy = cst_document_edit (slot);
  g_autoptr (GError) error = NULL;

  cst_domain_adopt (cst_document_get_domain (slot), copy, cst_editor_get_record (self->editor),
                    &error);
  if (cst_window_check (self, _ ("Could Not Duplicate"), error))
    cst_editor_replace (self->editor, slot, copy, _ ("Duplicate"));
}

/* The castle that a siege was fought over, or else the slot after the one on show. */
static CstDocument *
suggest_target (CstWindow *self)
{
  CstProject *project = cst_editor_get_project (self->editor);
  const GPtrArray *documents = cst_project_get_documents (project);
  g_autoptr (CstRecord) design =
    shown_kind (self)->as_design
      ? shown_kind (self)->as_design (cst_editor_get_record (self->editor), NULL)
      : NULL;

  if (design)
    return cst_project_lookup (project, design->id);

  for (guint i = 1; i < documents->len; i++)
    if (documents->pdata[i - 1] == cst_editor_get_document (self->editor))
      return documents->pdata[i];
  return NULL;
}

static void
duplicate (CstWindow *self, GVariant *parameter)
{
  CstProject *project = cst_editor_get_project (self->editor);
  GtkWidget *picker =
    cst_window_shows_map (self)
      ? cst_slot_picker_new_for_maps (project, TRUE)
      : cst_slot_picker_new_for_family (project, shown_kind (self)->family, suggest_target (self));

  cst_ask_add_answer (ask_for_slot (self, _ ("Copy into Another Slot"), NULL, picker, NULL), "copy",
                      cst_window_shows_map (self) ? _ ("C_opy") : _ ("_Replace"),
                      CST_ANSWER_SUGGESTED, on_duplicate);
}

static gboolean
can_duplicate (CstWindow *self)
{
  if (cst_record_is_unused (cst_editor_get_record (self->editor)))
    return FALSE;

  return shown_kind (self)->as_design ? has_castles (self)
                                      : shown_kind (self)->domain->clear != NULL;
}

const CstCommand cst_create_commands[] = {
  { "new-map", new_map, NULL, has_maps },
  { "new-castle", new_castle, NULL, has_castles },
  { "new-battles", new_battles },
  { "duplicate", duplicate, NULL, can_duplicate },
  { "generate", generate, NULL, can_generate },
  { "populate", populate, NULL, cst_window_shows_map },
  { NULL },
};
