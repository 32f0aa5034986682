/* The parts of the playtest's page. Each keeps a reference to the playtest that it is attached to,
 * and follows its signals. */
#pragma once

#include <adwaita.h>

#include "app/playtest/playtest.h"

/* Play, pause, speed, and the time line with its events. */
#define CST_TYPE_TIMELINE (cst_timeline_get_type ())
G_DECLARE_FINAL_TYPE (CstTimeline, cst_timeline, CST, TIMELINE, GtkBox)
void cst_timeline_attach (CstTimeline *self, CstPlaytest *playtest);

/* Each lord on each lane, the stalls, and the summary. */
#define CST_TYPE_VERDICT_PANEL (cst_verdict_panel_get_type ())
G_DECLARE_FINAL_TYPE (CstVerdictPanel, cst_verdict_panel, CST, VERDICT_PANEL, GtkBox)
void cst_verdict_panel_attach (CstVerdictPanel *self, CstPlaytest *playtest);

#define CST_TYPE_ARMIES_PANEL (cst_armies_panel_get_type ())
G_DECLARE_FINAL_TYPE (CstArmiesPanel, cst_armies_panel, CST, ARMIES_PANEL, GtkBox)
void cst_armies_panel_attach (CstArmiesPanel *self, CstPlaytest *playtest);

#define CST_TYPE_EVENTS_PANEL (cst_events_panel_get_type ())
G_DECLARE_FINAL_TYPE (CstEventsPanel, cst_events_panel, CST, EVENTS_PANEL, AdwBin)
void cst_events_panel_attach (CstEventsPanel *self, CstPlaytest *playtest);

/* The attackers' colour, the garrison's, or that of a stall. */
CstColour cst_event_get_colour (CstEventKind kind);

/* The "playtest." actions that act on the playtest alone. */
void cst_playtest_add_actions (CstPlaytest *playtest, GActionMap *actions);
