/* The toast is ours and is only ever reworded, because AdwToastOverlay 1.2 crashes when toasts are
 * dismissed and added faster than it animates them. */
#include "app/widgets/notices.h"

#include <glib/gi18n.h>

#include "app/widgets/template.h"
#include "app/widgets/widgets.h"

#define SERIAL "castellan-serial"
#define TOAST_CHARS 72
/* Long enough to read it twice. */
#define TOAST_SECONDS(n_chars) (3 + (n_chars) / 15)

struct _CstNotices {
  AdwBin parent_instance;

  guint n_posted;
  guint timer;

  GtkWidget *banner;
  GtkWidget *lines;
  GtkOverlay *overlay;
  GtkRevealer *toast;
  GtkLabel *toast_label;
  GtkWidget *toast_button;
};

enum {
  PROP_CONTENT = 1
};

G_DEFINE_FINAL_TYPE (CstNotices, cst_notices, ADW_TYPE_BIN)

static void
hide_toast (CstNotices *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  gtk_revealer_set_reveal_child (self->toast, FALSE);
  gtk_widget_set_can_target (GTK_WIDGET (self->toast), FALSE);
}

static gboolean
on_toast_expired (gpointer notices)
{
  CstNotices *self = notices;

  if (!(gtk_widget_get_state_flags (GTK_WIDGET (self->toast)) & GTK_STATE_FLAG_PRELIGHT))
    hide_toast (self);
  return G_SOURCE_CONTINUE;
}

static void
set_button (GtkWidget *button, const CstNotice *notice)
{
  gtk_widget_set_visible (button, notice->button != NULL);
  if (!notice->button)
    return;

  g_object_set (button, "label", notice->button, "use-underline", TRUE, "action-name", NULL, NULL);
  gtk_actionable_set_detailed_action_name (GTK_ACTIONABLE (button), notice->action);
}

static void
show_toast (CstNotices *self, const CstNotice *notice)
{
  glong length = g_utf8_strlen (notice->text, -1);

  g_object_set (self->toast_label, "label", notice->text, "wrap", length > TOAST_CHARS,
                "max-width-chars", TOAST_CHARS, NULL);
  set_button (self->toast_button, notice);
  gtk_revealer_set_reveal_child (self->toast, TRUE);
  gtk_widget_set_can_target (GTK_WIDGET (self->toast), TRUE);

  g_clear_handle_id (&self->timer, g_source_remove);
  self->timer = g_timeout_add_seconds (TOAST_SECONDS (length), on_toast_expired, self);
}

static const char *
text_of (GtkWidget *line)
{
  return gtk_label_get_text (GTK_LABEL (gtk_widget_get_first_child (line)));
}

static void
on_dismiss (CstNotices *self, GtkWidget *button)
{
  gtk_box_remove (GTK_BOX (self->lines), gtk_widget_get_parent (button));
  gtk_widget_set_visible (self->banner, gtk_widget_get_first_child (self->lines) != NULL);
}

static GtkWidget *
new_line (CstNotices *self, const CstNotice *notice)
{
  GtkWidget *line =
    g_object_new (GTK_TYPE_BOX, "spacing", 6, "accessible-role", GTK_ACCESSIBLE_ROLE_ALERT, NULL);
  GtkWidget *label = cst_text_new (notice->text, NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "valign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *dismiss =
    g_object_new (GTK_TYPE_BUTTON, "icon-name", "window-close-symbolic", "valign", GTK_ALIGN_CENTER,
                  "has-frame", FALSE, "focus-on-click", FALSE, NULL);

  gtk_widget_set_hexpand (label, TRUE);
  set_button (button, notice);
  cst_widget_describe (dismiss, _ ("Dismiss"));
  g_signal_connect_swapped (dismiss, "clicked", G_CALLBACK (on_dismiss), self);

  gtk_box_append (GTK_BOX (line), label);
  gtk_box_append (GTK_BOX (line), button);
  gtk_box_append (GTK_BOX (line), dismiss);
  return line;
}

static void
show_in_banner (CstNotices *self, const CstNotice *notice)
{
  GtkWidget *line = gtk_widget_get_first_child (self->lines);

  while (line && !g_str_equal (text_of (line), notice->text))
    line = gtk_widget_get_next_sibling (line);
  if (!line) {
    line = new_line (self, notice);
    gtk_box_prepend (GTK_BOX (self->lines), line);
  }

  g_object_set_data (G_OBJECT (line), SERIAL, GUINT_TO_POINTER (++self->n_posted));
  gtk_widget_set_visible (self->banner, TRUE);
}

void
cst_notice_post (gpointer widget, const CstNotice *notice)
{
  CstNotices *self;

  g_return_if_fail (GTK_IS_WIDGET (widget));
  g_return_if_fail (notice->text && (!notice->button || notice->action));

  self = cst_widget_find_in_main_window (widget, CST_TYPE_NOTICES);
  if (self && notice->life == CST_NOTICE_LASTING)
    show_in_banner (self, notice);
  else if (self)
    show_toast (self, notice);
}

gboolean
cst_notices_shows_toast (CstNotices *self)
{
  return self->timer != 0;
}

guint
cst_notices_mark (CstNotices *self)
{
  return self->n_posted;
}

char *
cst_notices_dup_since (CstNotices *self, guint mark)
{
  GString *text = g_string_new (NULL);

  for (GtkWidget *line = gtk_widget_get_last_child (self->lines); line;
       line = gtk_widget_get_prev_sibling (line))
    if (GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (line), SERIAL)) > mark)
      g_string_append_printf (text, "%s%s", text->len > 0 ? "\n\n" : "", text_of (line));
  return g_string_free (text, text->len == 0);
}

void
cst_notices_clear (CstNotices *self)
{
  hide_toast (self);
  cst_container_clear (self->lines);
  gtk_widget_set_visible (self->banner, FALSE);
}

static void
cst_notices_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  gtk_overlay_set_child (CST_NOTICES (object)->overlay, g_value_get_object (value));
}

static void
cst_notices_dispose (GObject *object)
{
  g_clear_handle_id (&CST_NOTICES (object)->timer, g_source_remove);
  cst_widget_dispose_template (object);

  G_OBJECT_CLASS (cst_notices_parent_class)->dispose (object);
}

static void
cst_notices_class_init (CstNoticesClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = cst_notices_set_property;
  object_class->dispose = cst_notices_dispose;
  g_object_class_install_property (object_class, PROP_CONTENT,
                                   g_param_spec_object ("content", NULL, NULL, GTK_TYPE_WIDGET,
                                                        G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));

  cst_widget_class_set_template (widget_class, CST_UI ("notices"));
  gtk_widget_class_bind_template_child (widget_class, CstNotices, banner);
  gtk_widget_class_bind_template_child (widget_class, CstNotices, lines);
  gtk_widget_class_bind_template_child (widget_class, CstNotices, overlay);
  gtk_widget_class_bind_template_child (widget_class, CstNotices, toast);
  gtk_widget_class_bind_template_child (widget_class, CstNotices, toast_label);
  gtk_widget_class_bind_template_child (widget_class, CstNotices, toast_button);
  gtk_widget_class_bind_template_callback (widget_class, hide_toast);
}

static void
cst_notices_init (CstNotices *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
