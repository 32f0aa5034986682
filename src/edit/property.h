/* A property is one row of a layout's table. That table drives `get` and `set`, forms, JSON, our
 * private files, the list of changes and merging.
 *
 * A row with a key owns its bytes, and is stored under that key. Between them such rows cover all
 * that follows the planes. A row without one is a view: of bytes that another row or a plane owns,
 * or through functions. So a block with unknown parts is one row of CST_PROPERTY_BYTES, and a view
 * for each part that we understand. */
#pragma once

#include "edit/record.h"

typedef enum {
  CST_PROPERTY_NUMBER, /* little-endian, of 1, 2 or 4 bytes; signed when of 4, or when least < 0 */
  CST_PROPERTY_SWITCH, /* 0 or 1 */
  CST_PROPERTY_TEXT,   /* in the game's characters, ended by a zero unless it fills its bytes */
  CST_PROPERTY_BYTES,  /* stored, and never shown */
} CstPropertyType;

/* One value: a row, and the number that stands for its N. */
typedef struct {
  const CstProperty *row;
  guint index;
} CstPropertyRef;

struct CstProperty {
  const char *name;  /* "year", or "county.N.name" for several values; NULL only for bytes */
  const char *label; /* N_() */
  CstPropertyType type;
  gint64 least, most; /* of a text, its length */
  guint first, count; /* the values of N. A count of 0 means one value, without a number */

  const char *key;
  gsize offset;        /* in the record, of the first value */
  gsize size;          /* of one value; 0 for a view through functions */
  gsize stride;        /* from one value to the next; 0 where they follow each other */
  gboolean is_derived; /* settling an edit works these bytes out, so they never collide */
  gboolean is_read_only;
  gboolean is_echo; /* stored a second time, under the key that an older release used */

  /* Words for the numbers from `least` up, ending with NULL: to type, and N_() to show. */
  const char *const *choices;
  const char *const *choice_labels;

  /* All optional. A setter is given a value in range, and writes it with its consequences. */
  gboolean (*exists) (const CstRecord *record, guint index);
  char *(*dup_subject) (const CstRecord *record, guint index); /* "Kent", for county 3 */
  /* Where the choices depend on the record: a new label, or NULL for a value not on offer. */
  char *(*dup_choice) (const CstRecord *record, CstPropertyRef ref, gint64 value);
  gint64 (*get) (const CstRecord *record, CstPropertyRef ref);
  gboolean (*set) (CstRecord *record, CstPropertyRef ref, gint64 value, GError **error);
  int detail; /* for functions that serve several rows */
};

/* clang-format off */
/* Where a row lies, when it is a member of the record's struct. */
#define CST_MEMBER(Type, member) .offset = offsetof (Type, member), .size = G_SIZEOF_MEMBER (Type, member)
/* A row that only stores a member, as @rows lines of hexadecimal in JSON. */
#define CST_BYTES(name, Type, member, rows) .type = CST_PROPERTY_BYTES, .key = (name), \
  .offset = offsetof (Type, member), .size = G_SIZEOF_MEMBER (Type, member) / (rows), .count = (rows)
/* clang-format on */

#define CST_FOR_PROPERTIES(row, layout)                                                            \
  for (const CstProperty *(row) = (layout)->properties; (row) && ((row)->name || (row)->key);      \
       (row)++)

/* How many values the row has, and where in the record one lies. */
guint cst_property_count (const CstProperty *row);
gsize cst_property_offset (CstPropertyRef ref);

/* A new array of the CstPropertyRefs that people can see. Those of one subject, such as
 * "county.3", are together. */
GArray *cst_properties_list (const CstRecord *record);
/* Fails with CST_ERROR_USAGE when the record has no such value. */
gboolean cst_property_find (CstPropertyRef *ref, const CstRecord *record, const char *name,
                            GError **error);

/* New strings: "county.3.owner"; "Owner of Kent"; the bare value; and the value for people. */
char *cst_property_dup_name (CstPropertyRef ref);
char *cst_property_dup_label (const CstRecord *record, CstPropertyRef ref);
char *cst_property_dup_text (const CstRecord *record, CstPropertyRef ref);
char *cst_property_dup_shown (const CstRecord *record, CstPropertyRef ref);
gint64 cst_property_get (const CstRecord *record, CstPropertyRef ref);

/* A value out of range is refused with its range. On failure the record may be half changed. */
gboolean cst_property_set (CstRecord *record, CstPropertyRef ref, gint64 value, GError **error);
/* Takes a text, a number, one of the row's choices, or "on", "off", "true" or "false". */
gboolean cst_property_set_text (CstRecord *record, CstPropertyRef ref, const char *text,
                                GError **error);

/* The bare bytes, with no check and no consequence: for setters, and for reading files. */
gint64 cst_property_read (const CstRecord *record, CstPropertyRef ref);
void cst_property_write (CstRecord *record, CstPropertyRef ref, gint64 value);
/* Takes whatever the bytes can hold, even an empty text or one that the game cannot draw. */
gboolean cst_property_write_text (CstRecord *record, CstPropertyRef ref, const char *text,
                                  GError **error);
