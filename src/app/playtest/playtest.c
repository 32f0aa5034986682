#include "app/playtest/playtest.h"

#include "siege/playtest/replay.h"

#define USUAL_SPEED 2

struct _CstPlaytest {
  GObject parent_instance;

  CstRecord *design, *original;
  CstArmies armies, usual_armies;
  CstBesieger lord;
  int lane;

  GCancellable *fighting, *judging;
  CstAssault *opening; /* stands in until there is a replay */
  CstReplay *replay;
  CstVerdict *verdict, *original_verdict;

  double time;
  gboolean playing;
  int speed;
  int group;
};

enum {
  PROP_PLAYING = 1,
  PROP_SPEED,
  N_PROPERTIES,
};

enum {
  ARMIES_CHANGED,
  SIEGE_CHANGED,
  VERDICT_CHANGED,
  MOVED,
  REVEAL,
  N_SIGNALS,
};

static GParamSpec *properties[N_PROPERTIES];
static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (CstPlaytest, cst_playtest, G_TYPE_OBJECT)

/* All that a thread needs, so that it may outlive the playtest. */
typedef struct {
  CstRecord *design;
  CstArmies armies;
  CstSetup setup;
} Work;

static void
work_free (gpointer work)
{
  cst_record_unref (((Work *) work)->design);
  g_free (work);
}

static void
cancel (GCancellable **cancellable)
{
  g_cancellable_cancel (*cancellable);
  g_clear_object (cancellable);
}

static CstSetup
get_setup (CstPlaytest *self)
{
  return cst_armies_get_setup (&self->armies, self->design->id, self->lord, self->lane);
}

/* @done must leave the playtest alone when the task gives no result: it may be gone. */
static void
start_work (CstPlaytest *self, const CstRecord *design, GCancellable *cancellable,
            GTaskThreadFunc run, GAsyncReadyCallback done)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, done, self);
  Work work = { cst_record_ref (design), self->armies, get_setup (self) };

  g_task_set_task_data (task, g_memdup2 (&work, sizeof work), work_free);
  g_task_run_in_thread (task, run);
}

static void
judge (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Work *work = data;

  g_task_return_pointer (
    task,
    cst_verdict_new (work->design, &work->armies, CST_ALL_OF_THEM, CST_ALL_OF_THEM, cancellable),
    g_free);
}

static void
on_original_judged (GObject *source, GAsyncResult *result, gpointer data)
{
  CstVerdict *verdict = g_task_propagate_pointer (G_TASK (result), NULL);
  CstPlaytest *self = data;

  if (!verdict)
    return;

  self->original_verdict = verdict;
  g_signal_emit (self, signals[VERDICT_CHANGED], 0);
}

static void
on_judged (GObject *source, GAsyncResult *result, gpointer data)
{
  CstVerdict *verdict = g_task_propagate_pointer (G_TASK (result), NULL);
  CstPlaytest *self = data;

  if (!verdict)
    return;

  self->verdict = verdict;
  if (cst_verdict_can_compare (self->design, self->original))
    start_work (self, self->original, self->judging, judge, on_original_judged);
  g_signal_emit (self, signals[VERDICT_CHANGED], 0);
}

static void
start_judging (CstPlaytest *self)
{
  cancel (&self->judging);
  g_clear_pointer (&self->verdict, g_free);
  g_clear_pointer (&self->original_verdict, g_free);
  self->judging = g_cancellable_new ();
  start_work (self, self->design, self->judging, judge, on_judged);
  g_signal_emit (self, signals[VERDICT_CHANGED], 0);
}

static void
fight (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Work *work = data;
  CstReplay *replay = cst_replay_new (work->design, &work->setup, cancellable);

  g_task_return_pointer (task, replay, replay ? (GDestroyNotify) cst_replay_free : NULL);
}

static void
on_fought (GObject *source, GAsyncResult *result, gpointer data)
{
  CstReplay *replay = g_task_propagate_pointer (G_TASK (result), NULL);
  CstPlaytest *self = data;

  if (!replay)
    return;

  self->replay = replay;
  self->time = MIN (self->time, cst_replay_get_run (replay)->ticks);
  g_signal_emit (self, signals[SIEGE_CHANGED], 0);
  g_signal_emit (self, signals[MOVED], 0);
}

static void
start_fighting (CstPlaytest *self, double time)
{
  CstSetup setup = get_setup (self);

  cancel (&self->fighting);
  g_clear_pointer (&self->replay, cst_replay_free);
  g_free (self->opening);
  self->opening = cst_assault_new (self->design, &setup);
  self->time = time;
  self->group = CST_NO_INDEX;

  self->fighting = g_cancellable_new ();
  start_work (self, self->design, self->fighting, fight, on_fought);
  g_signal_emit (self, signals[SIEGE_CHANGED], 0);
  g_signal_emit (self, signals[MOVED], 0);
}

static void
take_armies (CstPlaytest *self, const CstArmies *armies)
{
  self->armies = *armies;
  start_fighting (self, 0);
  start_judging (self);
  g_signal_emit (self, signals[ARMIES_CHANGED], 0);
}

void
cst_playtest_start (CstPlaytest *self, const CstRecord *design, const CstRecord *original)
{
  gboolean is_same_slot = self->design && cst_record_id_equal (self->design->id, design->id);
  CstArmies usual;

  cst_armies_init (&usual, design);
  if (!is_same_slot || !cst_armies_equal (&usual, &self->usual_armies))
    self->armies = self->usual_armies = usual;
  cst_record_assign (&self->design, design);
  cst_record_assign (&self->original, original);
  take_armies (self, &self->armies);
  cst_playtest_set_playing (self, TRUE);
}

void
cst_playtest_stop (CstPlaytest *self)
{
  cancel (&self->fighting);
  cancel (&self->judging);
  g_clear_pointer (&self->replay, cst_replay_free);
  cst_playtest_set_playing (self, FALSE);
}

const CstRecord *
cst_playtest_get_design (CstPlaytest *self)
{
  return self->design;
}

const CstArmies *
cst_playtest_get_armies (CstPlaytest *self)
{
  return &self->armies;
}

void
cst_playtest_set_armies (CstPlaytest *self, const CstArmies *armies)
{
  if (!cst_armies_equal (armies, &self->armies))
    take_armies (self, armies);
}

const CstVerdict *
cst_playtest_get_verdict (CstPlaytest *self)
{
  return self->verdict;
}

const CstVerdict *
cst_playtest_get_original_verdict (CstPlaytest *self)
{
  return self->original_verdict;
}

CstBesieger
cst_playtest_get_lord (CstPlaytest *self)
{
  return self->lord;
}

int
cst_playtest_get_lane (CstPlaytest *self)
{
  return self->lane;
}

void
cst_playtest_watch (CstPlaytest *self, CstBesieger lord, int lane, gboolean at_end)
{
  gboolean is_another = lord != self->lord || lane != self->lane;
  double time = at_end ? CST_MAX_TICKS : 0;

  self->lord = lord;
  self->lane = lane;
  if (is_another || !self->replay)
    start_fighting (self, time);
  else
    cst_playtest_seek (self, time);
  cst_playtest_set_playing (self, !at_end);
}

const CstRun *
cst_playtest_get_run (CstPlaytest *self)
{
  return self->replay ? cst_replay_get_run (self->replay) : NULL;
}

CstTableau
cst_playtest_get_tableau (CstPlaytest *self)
{
  int tick = (int) self->time;

  if (!self->replay)
    return (CstTableau){ self->opening, 0, self->group };

  return (CstTableau){ cst_replay_seek (self->replay, tick), self->time - tick, self->group };
}

double
cst_playtest_get_time (CstPlaytest *self)
{
  return self->replay ? self->time : 0;
}

static gboolean
is_at_end (CstPlaytest *self)
{
  return self->replay && self->time >= cst_replay_get_run (self->replay)->ticks;
}

void
cst_playtest_seek (CstPlaytest *self, double time)
{
  if (!self->replay)
    return;

  time = CLAMP (time, 0, cst_replay_get_run (self->replay)->ticks);
  if (time == self->time)
    return;

  self->time = time;
  g_signal_emit (self, signals[MOVED], 0);
}

void
cst_playtest_pass_time (CstPlaytest *self, gint64 microseconds)
{
  if (!self->playing)
    return;

  cst_playtest_seek (self, self->time + (double) microseconds * self->speed / (CST_TICK_MS * 1000));
  if (is_at_end (self))
    cst_playtest_set_playing (self, FALSE);
}

gboolean
cst_playtest_is_playing (CstPlaytest *self)
{
  return self->playing;
}

void
cst_playtest_set_playing (CstPlaytest *self, gboolean playing)
{
  if (self->playing == playing)
    return;

  if (playing && is_at_end (self))
    cst_playtest_seek (self, 0);
  self->playing = playing;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_PLAYING]);
}

void
cst_playtest_choose_group (CstPlaytest *self, int group)
{
  self->group = group;
  g_signal_emit (self, signals[MOVED], 0);
}

void
cst_playtest_reveal (CstPlaytest *self, CstPoint cell)
{
  g_signal_emit (self, signals[REVEAL], 0, cell.x, cell.y);
}

static void
cst_playtest_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_PLAYING)
    g_value_set_boolean (value, CST_PLAYTEST (object)->playing);
  else
    g_value_set_int (value, CST_PLAYTEST (object)->speed);
}

static void
cst_playtest_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_PLAYING)
    cst_playtest_set_playing (CST_PLAYTEST (object), g_value_get_boolean (value));
  else
    CST_PLAYTEST (object)->speed = g_value_get_int (value);
}

static void
cst_playtest_finalize (GObject *object)
{
  CstPlaytest *self = CST_PLAYTEST (object);

  self->playing = FALSE;
  cst_playtest_stop (self);
  cst_record_assign (&self->design, NULL);
  cst_record_assign (&self->original, NULL);
  g_free (self->opening);
  g_free (self->verdict);
  g_free (self->original_verdict);

  G_OBJECT_CLASS (cst_playtest_parent_class)->finalize (object);
}

static void
cst_playtest_class_init (CstPlaytestClass *klass)
{
  static const char *const names[] = { "armies-changed", "siege-changed", "verdict-changed",
                                       "moved" };
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GParamFlags flags = G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = cst_playtest_get_property;
  object_class->set_property = cst_playtest_set_property;
  object_class->finalize = cst_playtest_finalize;

  properties[PROP_PLAYING] =
    g_param_spec_boolean ("playing", NULL, NULL, FALSE, flags | G_PARAM_EXPLICIT_NOTIFY);
  properties[PROP_SPEED] =
    g_param_spec_int ("speed", NULL, NULL, 1, CST_MAX_SPEED, USUAL_SPEED, flags);
  g_object_class_install_properties (object_class, N_PROPERTIES, properties);

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    signals[i] = g_signal_new (names[i], CST_TYPE_PLAYTEST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 0);
  signals[REVEAL] = g_signal_new ("reveal", CST_TYPE_PLAYTEST, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 2, G_TYPE_INT, G_TYPE_INT);
}

static void
cst_playtest_init (CstPlaytest *self)
{
  self->speed = USUAL_SPEED;
  self->group = CST_NO_INDEX;
}
