/* A kind is one descriptor: all that the rest of the program may know about its records. Code
 * outside a kind's own folder asks the descriptor, and does not name the kind. */
#pragma once

#include "edit/layout.h"
#include "format/castle.h"
#include "format/map.h"

typedef struct CstDomain CstDomain;
typedef struct CstGenerator CstGenerator;
typedef struct CstStorage CstStorage;

typedef enum {
  CST_KIND_MAP,
  CST_KIND_CASTLE,
  CST_KIND_SKIRMISH,
  CST_KIND_SIEGE,
  CST_KIND_LIVE,
  CST_KIND_BATTLE,
  CST_KIND_FIELD,
  CST_N_KINDS,
} CstKind;

/* As the user writes it: "map:3", "siege:16" (counted from 1), "live" (index 0). */
typedef struct {
  CstKind kind;
  guint index;
} CstRecordId;

/* The tabs of the window's list. Whatever lies in a save is listed with the saves. */
typedef enum {
  CST_SECTION_MAPS,
  CST_SECTION_CASTLES,
  CST_SECTION_FIELDS,
  CST_SECTION_SIEGES,
  CST_SECTION_SAVES,
} CstSection;

typedef enum {
  CST_PROJECTION_SQUARE,
  CST_PROJECTION_ISOMETRIC, /* the campaign's diamond, with seasons and a view from above */
} CstProjection;

/* What a record can be written as, besides JSON, raw bytes and a picture. */
typedef enum {
  CST_EXPORT_MOD = 1 << 0,
  CST_EXPORT_TILED = 1 << 1,
} CstExports;

/* The other records of an open folder. @find borrows one, or gives NULL. */
typedef struct {
  const CstRecord *(*find) (gpointer data, CstRecordId id);
  gpointer data;
} CstFinder;

/* Texts are marked with N_(). A function is NULL where the kind has no such thing. */
typedef struct {
  CstLayout layout;
  const CstDomain *domain;       /* its brushes, rules and overlays */
  const CstStorage *storage;     /* where it lies in the game's files */
  const CstGenerator *generator; /* may be NULL */
  guint first, last;             /* indexes. Where both are 0 the one record has no number */

  CstSection section;
  const char *heading; /* over its records in the list */
  CstProjection projection;
  CstKind family; /* kinds of one family take each other's clips, stamps and copies */
  CstExports exports;
  gboolean is_map; /* a CstMap, whose counties, starts, routes and minimap can be edited */

  gsize used_size;          /* a record is unused while it starts with this many zeros; 0: never */
  const char *unused_label; /* such as "empty" */
  gboolean has_free_slots;  /* an unused record is a place for a new one, and shows nothing */

  /* A new string for people. @finder may be NULL. */
  char *(*dup_title) (const CstRecord *record, const CstFinder *finder);
  /* A new sentence on which of the game's menus lead to the record, which lies in @file. */
  char *(*dup_directions) (const CstRecord *record, const char *file);
  /* For cst_record_explain_gaps(). */
  const char *(*explain_gaps) (const CstRecord *record);
  /* FALSE for a record that is not worth a row in the list. */
  gboolean (*is_listed) (const CstRecord *record);
  /* Of kinds whose frames mean one thing in wood and another in stone, as the slot decides. */
  CstMaterial (*material) (guint index);
  /* Of a game in play, which has lords and armies to edit: the map that its cells make. */
  void (*as_map) (const CstRecord *record, CstMap *map);
  /* Gives a record that was read from a file whatever it lacks, and @slot, of its kind, has. */
  void (*fill_gaps) (CstRecord *imported, const CstRecord *slot);

  /* The record that gives this one its context, borrowed from @finder; or NULL. */
  const CstRecord *(*find_companion) (const CstRecord *record, const CstFinder *finder);
  gboolean lies_over_design; /* its companion is a castle, and the user may choose another */
  /* Brings it up to date with a design that has changed since @before. */
  void (*follow_design) (CstRecord *record, const CstRecord *before);
  /* A new castle from one that was fought over, or NULL and an error. */
  CstRecord *(*as_design) (const CstRecord *record, GError **error);
} CstKindInfo;

/* The one list of descriptors, which src/project/kinds.c fills in. */
extern const CstKindInfo *const cst_kinds[CST_N_KINDS];

static inline const CstLayout *
cst_layout_of (CstKind kind)
{
  return &cst_kinds[kind]->layout;
}

static inline const CstDomain *
cst_domain_of (CstKind kind)
{
  return cst_kinds[kind]->domain;
}

static inline gboolean
cst_kind_is_isometric (CstKind kind)
{
  return cst_kinds[kind]->projection == CST_PROJECTION_ISOMETRIC;
}

static inline gboolean
cst_kind_is_map (CstKind kind)
{
  return cst_kinds[kind]->is_map;
}

static inline gboolean
cst_kind_is_in_play (CstKind kind)
{
  return cst_kinds[kind]->as_map != NULL;
}

/* Checks the index against the kind's fixed range; how many there are may be up to the file. */
gboolean cst_record_id_parse (CstRecordId *id, const char *text, GError **error);
char *cst_record_id_to_string (CstRecordId id);
gboolean cst_record_id_equal (CstRecordId a, CstRecordId b);
/* Whether this is a castle's design, and then its material. */
gboolean cst_record_id_is_design (CstRecordId id);
CstMaterial cst_record_id_material (CstRecordId id);

/* A new string: "map:N, castle:N, ..., live". */
char *cst_kinds_describe (void);

/* NULL without a finder, too. */
const CstRecord *cst_finder_find (const CstFinder *finder, CstRecordId id);
