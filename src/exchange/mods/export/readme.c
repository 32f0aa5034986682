#include "exchange/mods/export/readme.h"

#include <glib/gi18n-lib.h>

#include "exchange/mods/export/changes.h"
#include "render/picture.h"

#define PICTURE_SIZE ((CstSize){ 800, 450 })

static char *
dup_heading (const CstMod *mod)
{
  return g_strconcat (mod->name, *mod->version ? " " : "", mod->version, NULL);
}

static char *
dup_suits (CstEdition edition)
{
  return g_strdup_printf (_ ("These files are for Lords of the Realm II (%s). They suit only the "
                             "same edition and language as the game that they were made from."),
                          cst_edition_get_label (edition));
}

GBytes *
cst_readme_new_note (const CstMod *mod, CstEdition edition, const GPtrArray *files)
{
  g_autofree char *heading = dup_heading (mod);
  g_autofree char *suits = dup_suits (edition);
  GString *note = g_string_new (NULL);
  const char *const paragraphs[] = {
    heading,
    mod->author,
    mod->description,
    suits,
    _ ("Back up your own copy of each file below, if you have one. Then copy these into the game’s "
       "folder. To remove the mod, delete them and put your copies back."),
  };

  for (guint i = 0; i < G_N_ELEMENTS (paragraphs); i++)
    if (*paragraphs[i])
      g_string_append_printf (note, "%s\n\n", paragraphs[i]);
  for (guint i = 0; i < files->len; i++) {
    g_autofree char *name = g_filename_display_name (((CstChangedFile *) files->pdata[i])->path);

    g_string_append_printf (note, "    %s\n", name);
  }

  /* Its readers are on Windows. */
  g_string_replace (note, "\n", "\r\n", 0);
  return g_string_free_to_bytes (note);
}

static void
add_element (GString *page, const char *tag, const char *text)
{
  g_autofree char *element = g_markup_printf_escaped ("<%s>%s</%s>\n", tag, text, tag);

  if (*text)
    g_string_append (page, element);
}

static void
add_directions (GString *page, const CstModStep *step)
{
  CstPlace place = step->source;
  g_autofree char *directions = NULL;

  if (step->added_file)
    place.file = step->added_file;
  directions = cst_place_dup_directions (place, step->record);
  add_element (page, "li", directions ? directions : "");
}

GBytes *
cst_readme_new_page (const CstMod *mod, CstEdition edition, const GPtrArray *steps)
{
  g_autofree char *heading = dup_heading (mod);
  g_autofree char *suits = dup_suits (edition);
  GString *page =
    g_string_new ("<!DOCTYPE html>\n<meta charset=\"utf-8\">\n<style>\n"
                  "body { font-family: sans-serif; max-width: 50em; margin: 2em auto }\n"
                  "img { max-width: 100% }\np { white-space: pre-line }\n</style>\n");

  add_element (page, "title", heading);
  add_element (page, "h1", heading);
  add_element (page, "p", mod->author);
  g_string_append (page, "<img src=\"" CST_README_PICTURE "\" alt=\"\">\n");
  add_element (page, "p", mod->description);

  add_element (page, "h2", _ ("Installing"));
  add_element (page, "p", suits);
  add_element (page, "p",
               _ ("Unpack the whole zip, and drag the game’s folder onto install.bat. It backs up "
                  "each file before it replaces it. Do the same with uninstall.bat to put the game "
                  "back as it was. If you have Castellan, just open the zip there."));

  add_element (page, "h2", _ ("Playing"));
  g_string_append (page, "<ul>\n");
  for (guint i = 0; i < steps->len; i++)
    add_directions (page, steps->pdata[i]);
  return g_string_free_to_bytes (g_string_append (page, "</ul>\n"));
}

static cairo_status_t
on_written (void *bytes, const unsigned char *data, unsigned int size)
{
  g_byte_array_append (bytes, data, size);
  return CAIRO_STATUS_SUCCESS;
}

/* Scenarios come last, and one of those says the most. */
GBytes *
cst_readme_new_picture (const GPtrArray *steps)
{
  const CstModStep *last = steps->pdata[steps->len - 1];
  const CstModStep *step = last->record->save ? last : steps->pdata[0];
  g_autoptr (CstScene) scene = cst_scene_new (step->record, &(CstLook){ 0 });
  g_autoptr (cairo_surface_t) picture = cst_picture_thumbnail (scene, PICTURE_SIZE);
  GByteArray *bytes = g_byte_array_new ();

  cairo_surface_write_to_png_stream (picture, on_written, bytes);
  return g_byte_array_free_to_bytes (bytes);
}
