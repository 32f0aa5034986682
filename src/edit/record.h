/* Everything editable is a record: named byte planes on a grid, then a few properties.
 *
 * All of it is one flat run of bytes, so undo, comparison and raw painting are written once. A
 * record that has been shared is never changed again: to edit, copy it and change the copy. That
 * makes records safe to hand to other threads. */
#pragma once

#include "edit/grid.h"
#include "format/save.h"

typedef enum {
  CST_KIND_MAP,
  CST_KIND_CASTLE,
  CST_KIND_SKIRMISH,
  CST_KIND_SIEGE,
  CST_KIND_LIVE,
  CST_KIND_BATTLE,
} CstKind;

#define CST_N_KINDS (CST_KIND_BATTLE + 1)

/* As the user writes it: "map:3", "siege:16" (counted from 1), "live" (index 0). */
typedef struct {
  CstKind kind;
  guint index;
} CstRecordId;

typedef struct {
  const char *name;
  CstSize size;
  gsize offset;
  gsize stride;
} CstPlane;

/* What all records of one kind have in common. */
typedef struct {
  const char *name;
  CstSize size;
  const CstPlane *planes;
  guint n_planes;
  gsize planes_size; /* the bytes of a .bin file */
  gsize total_size;  /* with the properties */
} CstLayout;

typedef struct CstRecord CstRecord;

struct CstRecord {
  CstRecordId id;

  /* Context, to read only. Either may be NULL; the record holds a reference to each. */
  GBytes *save;         /* the CST_SAVE_SIZE bytes that the record was read from */
  CstRecord *companion; /* of a siege, its design; of `live`, the map in its slot */

  union {
    guint8 bytes[sizeof (CstMap)];
    CstMap map;
    CstCastle castle; /* skirmish too */
    CstSiege siege;
    CstLive live;
    CstBattle battle;
  };
};

const CstLayout *cst_layout_of (CstKind kind);
/* NULL when the kind has no such plane. */
const CstPlane *cst_layout_find_plane (const CstLayout *layout, const char *name);

/* Checks the index against the kind's fixed range; how many maps there are is up to the file. */
gboolean cst_record_id_parse (CstRecordId *id, const char *text, GError **error);
char *cst_record_id_to_string (CstRecordId id);
gboolean cst_record_id_equal (CstRecordId a, CstRecordId b);
/* Whether this is a castle or a skirmish castle. */
gboolean cst_record_id_is_design (CstRecordId id);
/* Only for designs. */
CstMaterial cst_record_id_material (CstRecordId id);

/* All bytes zero. */
CstRecord *cst_record_new (CstRecordId id);
CstRecord *cst_record_copy (const CstRecord *record);
CstRecord *cst_record_ref (const CstRecord *record);
void cst_record_unref (CstRecord *record);
/* Makes *@slot hold a reference to @record, which may be NULL, and drops what it held. */
void cst_record_assign (CstRecord **slot, const CstRecord *record);

/* Compares planes and properties, not the id or the context. */
gboolean cst_record_equal (const CstRecord *a, const CstRecord *b);
/* An unused map slot, a siege with no damage recorded, or a save with no battle fought. */
gboolean cst_record_is_unused (const CstRecord *record);
/* The cells where any plane on the record's own grid differs. */
void cst_record_diff (const CstRecord *a, const CstRecord *b, CstMask *changed);

/* @at must lie in the plane. */
guint8 cst_record_get (const CstRecord *record, const CstPlane *plane, CstPoint at);
void cst_record_set (CstRecord *record, const CstPlane *plane, CstPoint at, guint8 value);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CstRecord, cst_record_unref)
