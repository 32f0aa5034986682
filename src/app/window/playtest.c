/* Starting and ending a playtest. */
#include "app/window/window-private.h"

#include "app/playtest/page.h"

gboolean
cst_window_is_playtesting (CstWindow *self)
{
  return self->playtest && gtk_stack_get_visible_child (self->pages) == GTK_WIDGET (self->playtest);
}

static void on_record_changed (CstWindow *self);

static void
end_playtest (CstWindow *self)
{
  gtk_widget_insert_action_group (GTK_WIDGET (self), "playtest", NULL);
  g_signal_handlers_disconnect_by_func (self->editor, on_record_changed, self);
  g_signal_handlers_disconnect_by_func (self->editor, end_playtest, self);
  cst_playtest_page_stop (self->playtest);
  cst_window_show_page (self, NULL, NULL);
}

/* Another program can still change the castle. Saving it does not. */
static void
on_record_changed (CstWindow *self)
{
  const CstRecord *besieged =
    cst_playtest_get_design (cst_playtest_page_get_playtest (self->playtest));
  const CstRecord *shown = cst_editor_get_record (self->editor);

  if (!cst_record_id_equal (shown->id, besieged->id) || !cst_record_equal (shown, besieged))
    end_playtest (self);
}

static void
start (CstWindow *self, GVariant *parameter)
{
  static const char *const allowed[] = { "stop-playtest", "zoom", "zoom-normal", "zoom-fit", NULL };

  if (!self->playtest)
    self->playtest = cst_playtest_page_new (self->editor);
  cst_playtest_page_start (self->playtest);
  cst_window_show_page (self, self->playtest, allowed);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "playtest",
                                  cst_playtest_page_get_actions (self->playtest));
  gtk_widget_grab_focus (GTK_WIDGET (cst_playtest_page_get_arena (self->playtest)));

  g_signal_connect_object (self->editor, "record-changed", G_CALLBACK (on_record_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->editor, "notify::document", G_CALLBACK (end_playtest), self,
                           G_CONNECT_SWAPPED);
}

static void
stop (CstWindow *self, GVariant *parameter)
{
  end_playtest (self);
}

const CstCommand cst_playtest_commands[] = {
  { "playtest", start, NULL, cst_window_shows_design },
  { "stop-playtest", stop, NULL, cst_window_is_playtesting },
  { NULL },
};
