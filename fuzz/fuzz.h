/* The fuzz targets. Each parses its input as the product would, goes on to use the result, and
 * aborts when a promise is broken. See docs/contributing/fuzzing.md. */
#pragma once

#include "render/scene.h"

void fuzz_map (GBytes *input);
void fuzz_castle (GBytes *input);
void fuzz_save (GBytes *input);
void fuzz_pl8 (GBytes *input);
void fuzz_eng (GBytes *input);
void fuzz_skr (GBytes *input);
void fuzz_fields (GBytes *input);
void fuzz_battles (GBytes *input);
void fuzz_troops (GBytes *input);

void fuzz_lbm (GBytes *input);
void fuzz_picture (GBytes *input);

void fuzz_record (GBytes *input);
void fuzz_mod (GBytes *input);
void fuzz_tiled (GBytes *input);
void fuzz_journal (GBytes *input);
void fuzz_ledger (GBytes *input);

void fuzz_playtest (GBytes *input);

/* Checks, inspects and draws the record, and now and then fixes it. */
void fuzz_use (const CstRecord *record);
/* Draws a small window on the record. @dice chooses where. */
void fuzz_draw (const CstRecord *record, const CstLook *look, guint dice);
/* A sound record of the kind, which lasts as long as the program: a map or a castle. */
const CstRecord *fuzz_get_sound (CstKind kind);
/* A folder for the target's own use, from FUZZ_FOLDER. */
const char *fuzz_get_folder (void);
