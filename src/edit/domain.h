/* A domain is what one kind of record means: its brushes, rules and overlays, and how its things
 * are picked, moved and pasted. The window and the command line work through this table alone
 * wherever kinds behave alike.
 *
 * Tables end with a zero row. A table or function is NULL where the kind has no such thing. A
 * function that fails may leave the record half changed, so give it a copy. Any bytes are valid
 * input: raw painting and files from strangers make records that follow no rule. */
#pragma once

#include "edit/clip.h"
#include "edit/overlay.h"
#include "edit/problem.h"
#include "edit/stroke.h"

/* One line of the inspector. */
typedef struct {
  char *label;
  char *value;
  gboolean monospace; /* a block of bytes rather than a few words */
} CstFact;

struct CstDomain {
  const CstBrush *brushes; /* "erase", where there is one, is the eraser's */
  const CstRule *rules;    /* in the order in which their fixes should run */
  const CstOverlay *overlays;

  /* Works out what the rules share. One allocation, freed with g_free(). */
  gpointer (*survey) (const CstRecord *record);

  /* Refuses a record that may only be looked at. Strokes, properties and imports ask it. */
  gboolean (*check_editable) (const CstRecord *record, GError **error);

  /* Calls the stroke's brush for each mirror image, then mends the pictures around it. */
  gboolean (*paint) (CstRecord *record, const CstStroke *stroke, GError **error);
  /* Gives every cell a number that is equal for cells that a fill with @paint treats as one
   * region, on that paint's grid. Without a paint: for cells that hold the same kind of thing. */
  void (*classify) (const CstRecord *record, const CstPaint *paint, guint16 *classes);
  /* The paint that would make this cell. While @current is, say, a county, it picks a county. */
  CstPaint (*pick) (const CstRecord *record, CstPoint at, const CstPaint *current);

  /* On the record as a whole: a new sentence to stand above the canvas, or NULL; and some facts. */
  char *(*explain) (const CstRecord *record);
  void (*overview) (const CstRecord *record, GArray *facts);

  /* A few words for the status bar, and the inspector's lines. */
  char *(*summarize) (const CstRecord *record, CstPoint at);
  void (*describe) (const CstRecord *record, CstPoint at, GArray *facts);

  /* Whether something that can be dragged stands at @at, and the cells that it takes up. */
  gboolean (*grab) (const CstRecord *record, CstPoint at, CstRect *bounds);
  gboolean (*move) (CstRecord *record, CstPoint at, CstPoint offset, GError **error);

  /* Leaves blank ground where the selection was. */
  void (*cut) (CstRecord *record, const CstMask *selection);
  /* Turns the clip about the middle of its grid, with everything in it coming out right. */
  gboolean (*turn) (CstClip *clip, CstTurn turn, GError **error);
  /* Lays the clip @offset cells from where it lies in its own record; what falls off is dropped.
   * A clip of another kind or material is converted or refused. */
  gboolean (*paste) (CstRecord *record, const CstClip *clip, CstPoint offset, CstPasteFlags flags,
                     GError **error);

  /* All sea, bare grass or no damage. */
  void (*clear) (CstRecord *record);
  /* Replaces the contents with those of @source, which may be of another slot, kind or material
   * and is then converted or refused. Between like records every byte is kept. */
  gboolean (*adopt) (CstRecord *record, const CstRecord *source, GError **error);
  /* Brings what follows from the planes, such as the minimap, up to date after any edit. */
  void (*settle) (CstRecord *record, const CstRecord *before);
};

gboolean cst_record_check_editable (const CstRecord *record, GError **error);

/* The domain's adopt or, where it has none, a plain copy between records of one kind. */
gboolean cst_domain_adopt (const CstDomain *domain, CstRecord *record, const CstRecord *source,
                           GError **error);

/* All cells like the one at @at, joined to it or not. @paint may be NULL, as for classify. */
void cst_domain_select_like (const CstDomain *domain, const CstRecord *record,
                             const CstPaint *paint, CstPoint at, CstMask *like);

/* A new array of CstFacts on the cell's meaning. */
GArray *cst_domain_describe (const CstDomain *domain, const CstRecord *record, CstPoint at);
/* A new empty array of CstFacts. */
GArray *cst_facts_new (void);
/* For describe functions. Returns the new fact, valid until the next is added. */
CstFact *cst_facts_add (GArray *facts, const char *label, const char *format, ...)
  G_GNUC_PRINTF (3, 4);
