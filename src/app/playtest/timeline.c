#include <glib/gi18n.h>
#include <math.h>

#include "app/playtest/parts.h"
#include "app/widgets/template.h"
#include "app/widgets/widgets.h"
#include "render/motifs/pen.h"
#include "siege/model/sides.h"
#include "siege/playtest/words.h"

#define MARK_RADIUS 4.5
#define MARK_REACH 7 /* pixels, within which the pointer is on a mark */
#define TICKS_PER_SECOND (1000.0 / CST_TICK_MS)

struct _CstTimeline {
  GtkBox parent_instance;

  CstPlaytest *playtest;
  GtkButton *play;
  GtkLabel *now, *length;
  GtkDrawingArea *marks;
  GtkRange *scale;
  GtkMenuButton *speed;
  GMenu *speed_menu;
};

G_DEFINE_FINAL_TYPE (CstTimeline, cst_timeline, GTK_TYPE_BOX)

CstColour
cst_event_get_colour (CstEventKind kind)
{
  switch (kind) {
  case CST_EVENT_OIL_POURED:
  case CST_EVENT_HOUSE_BURNT:
    return 0xEE8418FF;
  case CST_EVENT_DRAWBRIDGE_LOWERED:
  case CST_EVENT_ENGINE_DESTROYED:
  case CST_EVENT_ATTACKERS_DESTROYED:
  case CST_EVENT_ATTACKERS_WITHDREW:
  case CST_EVENT_ENGINES_LOST:
    return CST_DEFENDERS_COLOUR;
  case CST_EVENT_STALLED:
    return cst_trace_get_colour (CST_TRACE_STUCK);
  default:
    return CST_ATTACKERS_COLOUR;
  }
}

/* The marks lie over the scale, and are as wide. */
static double
locate (CstTimeline *self, const CstRun *run, const CstEvent *event)
{
  GdkRectangle trough;
  double share = (double) event->tick / MAX (run->ticks, 1);

  gtk_range_get_range_rect (self->scale, &trough);
  if (gtk_widget_get_direction (GTK_WIDGET (self)) == GTK_TEXT_DIR_RTL)
    share = 1 - share;
  return (gtk_widget_get_width (GTK_WIDGET (self->marks)) - trough.width) / 2.0 +
         share * trough.width;
}

static void
draw_marks (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  CstTimeline *self = data;
  const CstRun *run = self->playtest ? cst_playtest_get_run (self->playtest) : NULL;

  for (int i = 0; run && i < run->n_events; i++) {
    double x = round (locate (self, run, &run->events[i])), y = MARK_RADIUS + 1.5;

    cairo_arc (cr, x, y, MARK_RADIUS, 0.8 * G_PI, 2.2 * G_PI);
    cairo_line_to (cr, x, height - 0.5);
    cairo_close_path (cr);
    cst_set_colour (cr, cst_event_get_colour (run->events[i].kind));
    cairo_fill_preserve (cr);
    cst_stroke_in (cr, 0xFFFFFFD0, 1);
  }
}

static gboolean
on_query_tooltip (CstTimeline *self, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  const CstRun *run = cst_playtest_get_run (self->playtest);
  g_autoptr (GString) text = g_string_new (NULL);

  for (int i = 0; run && i < run->n_events; i++) {
    g_autofree char *time = cst_ticks_to_string (run->events[i].tick);

    if (fabs (locate (self, run, &run->events[i]) - x) <= MARK_REACH)
      g_string_append_printf (text, "%s%s  %s", text->len ? "\n" : "", time,
                              _ (cst_event_terms[run->events[i].kind].label));
  }
  gtk_tooltip_set_text (tooltip, text->str);
  return text->len > 0;
}

static void
on_mark_pressed (CstTimeline *self, int n_presses, double x, double y)
{
  const CstRun *run = cst_playtest_get_run (self->playtest);
  const CstEvent *nearest = NULL;
  double least = MARK_REACH;

  for (int i = 0; run && i < run->n_events; i++) {
    double distance = fabs (locate (self, run, &run->events[i]) - x);

    if (distance < least) {
      nearest = &run->events[i];
      least = distance;
    }
  }
  if (nearest)
    cst_playtest_seek (self->playtest, nearest->tick);
}

/* Otherwise the siege would run on from under a handle that is held still. */
static gboolean
on_dragged (CstTimeline *self, GtkScrollType scroll, double time)
{
  cst_playtest_set_playing (self->playtest, FALSE);
  cst_playtest_seek (self->playtest, round (time));
  return GDK_EVENT_STOP;
}

static void
show_ticks (GtkLabel *label, int ticks)
{
  g_autofree char *text = cst_ticks_to_string (ticks);

  if (!g_str_equal (text, gtk_label_get_text (label)))
    gtk_label_set_text (label, text);
}

static void
on_moved (CstTimeline *self)
{
  double time = cst_playtest_get_time (self->playtest);

  gtk_range_set_value (self->scale, time);
  show_ticks (self->now, (int) time);
}

static void
on_siege_changed (CstTimeline *self)
{
  const CstRun *run = cst_playtest_get_run (self->playtest);

  gtk_range_set_range (self->scale, 0, run ? run->ticks : 1);
  show_ticks (self->length, run ? run->ticks : 0);
  gtk_widget_queue_draw (GTK_WIDGET (self->marks));
}

static char *
format_speed (int speed)
{
  /* Translators: how many times as fast as the game */
  return g_strdup_printf (_ ("%d×"), speed);
}

static void
on_pace_changed (CstTimeline *self)
{
  gboolean playing = cst_playtest_is_playing (self->playtest);
  g_autofree char *label = NULL;
  int speed;

  g_object_get (self->playtest, "speed", &speed, NULL);
  label = format_speed (speed);
  gtk_menu_button_set_label (self->speed, label);
  gtk_button_set_icon_name (self->play, playing ? "media-playback-pause-symbolic"
                                                : "media-playback-start-symbolic");
  cst_widget_describe (GTK_WIDGET (self->play), playing ? _ ("Pause") : _ ("Play"));
}

static void
cst_timeline_finalize (GObject *object)
{
  g_clear_object (&CST_TIMELINE (object)->playtest);

  G_OBJECT_CLASS (cst_timeline_parent_class)->finalize (object);
}

static void
cst_timeline_class_init (CstTimelineClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = cst_timeline_finalize;
  cst_widget_class_set_template (widget_class, CST_UI ("timeline"));
  gtk_widget_class_bind_template_child (widget_class, CstTimeline, play);
  gtk_widget_class_bind_template_child (widget_class, CstTimeline, now);
  gtk_widget_class_bind_template_child (widget_class, CstTimeline, length);
  gtk_widget_class_bind_template_child (widget_class, CstTimeline, marks);
  gtk_widget_class_bind_template_child (widget_class, CstTimeline, scale);
  gtk_widget_class_bind_template_child (widget_class, CstTimeline, speed);
  gtk_widget_class_bind_template_child (widget_class, CstTimeline, speed_menu);
  gtk_widget_class_bind_template_callback (widget_class, on_query_tooltip);
  gtk_widget_class_bind_template_callback (widget_class, on_mark_pressed);
  gtk_widget_class_bind_template_callback (widget_class, on_dragged);
}

static void
cst_timeline_init (CstTimeline *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (self->marks, draw_marks, self, NULL);
  gtk_range_set_increments (self->scale, TICKS_PER_SECOND, 10 * TICKS_PER_SECOND);

  for (int speed = 1; speed <= CST_MAX_SPEED; speed *= 2) {
    g_autofree char *label = format_speed (speed);

    cst_menu_add (self->speed_menu, label, "playtest.speed", g_variant_new_int32 (speed));
  }
}

void
cst_timeline_attach (CstTimeline *self, CstPlaytest *playtest)
{
  self->playtest =
    g_object_connect (g_object_ref (playtest), "swapped-object-signal::moved", on_moved, self,
                      "swapped-object-signal::siege-changed", on_siege_changed, self,
                      "swapped-object-signal::notify", on_pace_changed, self, NULL);
  on_pace_changed (self);
}
